//! The rounds of a fit, and what it minimises.

use anyhow::Result;
use noughts::Rng;
use noughts::dice::Table;

use crate::games::{self, Decision, Sample};
use crate::network::{CHUNK, Network};

/// Each round plays this many new games, and takes this many steps on their decisions.
const GAMES: u32 = 32_000;
const STEPS: u64 = 625;
const CHUNKS_PER_STEP: u64 = 64;

/// An error beyond this pulls no harder, as in Huber's loss.
const MAX_PULL: f32 = 0.01;

/// The steps over which the rate of learning rises at the start.
const WARM_UP: f32 = 300.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub seed: u64,
    pub steady: u64,
    pub cooling: u64,
}

impl Plan {
    pub fn rounds(&self) -> u64 {
        self.steady + self.cooling
    }

    /// The share of the full rate of learning at a step of the whole fit.
    fn pace(&self, step: u64) -> f32 {
        let cooled = (self.rounds() * STEPS - step) as f32 / (self.cooling * STEPS) as f32;
        cooled.min((step + 1) as f32 / WARM_UP).min(1.0)
    }
}

pub struct Fit {
    pub plan: Plan,
    pub rounds_done: u64,
    pub network: Network,
}

impl Fit {
    pub fn new(plan: Plan) -> Self {
        let network = Network::new(&mut Rng::with_stream(plan.seed, 1));
        Self {
            plan,
            rounds_done: 0,
            network,
        }
    }

    /// Runs the next round, and gives the mean error in it.
    pub fn round(&mut self, table: &Table, sample: &Sample) -> Result<f64> {
        let mut rng = Rng::with_stream(self.plan.seed, 2 + self.rounds_done);
        let decisions = games::training(table, sample, GAMES, &mut rng)?;
        let mut error = 0.0;
        for step in 0..STEPS {
            for _ in 0..CHUNKS_PER_STEP {
                error += f64::from(self.learn(&decisions, &mut rng));
            }
            self.network
                .step(self.plan.pace(self.rounds_done * STEPS + step));
        }
        self.rounds_done += 1;
        Ok(error / (STEPS * CHUNKS_PER_STEP) as f64)
    }

    /// Adds the gradient of one chunk of random decisions, and gives its mean error.
    fn learn(&mut self, decisions: &[Decision], rng: &mut Rng) -> f32 {
        // Fetched in one go, so that the waits for memory overlap.
        let places: [u32; CHUNK / 2] = std::array::from_fn(|_| rng.below(decisions.len() as u32));
        let picks = places.map(|place| decisions[place as usize]);
        let (mut inputs, mut exact) = ([[0; 5]; CHUNK], [0.0; CHUNK]);
        let (mut spans, mut count) = (Vec::with_capacity(picks.len()), 0);
        for examples in picks.iter().map(Decision::examples) {
            if count + examples.len() > CHUNK {
                break;
            }
            spans.push(count..count + examples.len());
            for example in examples {
                (inputs[count], exact[count]) = (example.inputs, example.value());
                count += 1;
            }
        }

        let values = self.network.forward(&inputs);
        let errors: [f32; CHUNK] = std::array::from_fn(|index| values[index] - exact[index]);
        let mut slopes = [0.0; CHUNK];
        for span in spans {
            // An error that all columns share changes no decision, so the rest counts again.
            let shared = errors[span.clone()].iter().sum::<f32>() / span.len() as f32;
            for index in span {
                let (value, error) = (values[index], errors[index]);
                let pull =
                    error.clamp(-MAX_PULL, MAX_PULL) + (error - shared).clamp(-MAX_PULL, MAX_PULL);
                // The small term keeps a value from sticking at 0 or 1.
                slopes[index] = pull * (value * (1.0 - value) + 0.005);
            }
        }
        self.network.backward(&inputs, &slopes);
        errors[..count].iter().map(|error| error.abs()).sum::<f32>() / count as f32
    }
}
