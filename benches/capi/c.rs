//! The part of `noughts.h` that is measured, as a program in another language would declare it.

use std::ffi::{c_char, c_int, c_void};
use std::mem::MaybeUninit;

pub type Handle = *mut c_void;
pub const OK: c_int = 0;
pub const NONE: c_int = 1;

#[repr(C)]
pub struct Error([c_int; 129]);

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Move(pub u32, pub u32, pub c_int);

#[repr(C)]
#[derive(Default)]
pub struct Location(pub usize, pub c_int);

#[repr(C)]
#[derive(Default)]
pub struct Step {
    pub kind: c_int,
    pub location: Location,
    pub colour: u32,
    pub moves: [Move; 2],
}

#[repr(C)]
#[derive(Default)]
pub struct Placement {
    pub side_die_column_row: [u32; 4],
    pub removed_rows: u32,
    pub scores: [u32; 2],
}

pub type Choose = unsafe extern "C" fn(Handle, Handle, Handle, *mut Move, *mut Error) -> c_int;

/// Declares functions that take `error` last, and wraps each in one that supplies it and calls
/// through a pointer that the optimiser cannot see through, so that even LTO inlines nothing.
macro_rules! functions {
    ($($name:ident($($argument:ident: $kind:ty),*);)*) => {$(
        #[inline(always)]
        pub unsafe fn $name($($argument: $kind),*) -> c_int {
            unsafe extern "C" {
                fn $name($($argument: $kind,)* error: *mut Error) -> c_int;
            }
            static POINTER: unsafe extern "C" fn($($kind,)* *mut Error) -> c_int = $name;
            let mut error = MaybeUninit::uninit();
            // SAFETY: the caller vouches for the arguments.
            unsafe { (&raw const POINTER).read_volatile()($($argument,)* error.as_mut_ptr()) }
        }
    )*};
}

functions! {
    noughts_rng_new(seed: u64, rng: *mut Handle);
    noughts_rng_below(rng: Handle, bound: u32, number: *mut u32);
    noughts_grid_rules_tic_tac_toe(rules: *mut Handle);
    noughts_grid_position_parse(rules: Handle, text: *const c_char, position: *mut Handle);
    noughts_grid_position_is_over(position: Handle, is_over: *mut bool);
    noughts_grid_position_outcome(position: Handle, outcome: *mut [u32; 5]);
    noughts_grid_position_legal_moves(position: Handle, moves: *mut Move, capacity: usize, count: *mut usize);
    noughts_grid_game_from_position(position: Handle, game: *mut Handle);
    noughts_grid_game_play(game: Handle, mv: Move);
    noughts_grid_game_undo(game: Handle, mv: *mut Move);
    noughts_solver_new(solver: *mut Handle);
    noughts_solver_best_move(solver: Handle, position: Handle, mv: *mut Move);
    noughts_grid_player_random(player: *mut Handle);
    noughts_grid_player_from_callback(callback: Choose, user_data: Handle, player: *mut Handle);
    noughts_grid_player_choose(player: Handle, position: Handle, rng: Handle, mv: *mut Move);
    noughts_menace_machine_new(preset: c_int, seed: u64, machine: *mut Handle);
    noughts_menace_machine_draw_bead(machine: Handle, position: Handle, step: *mut Step);
    noughts_dice_rules_standard(rules: *mut Handle);
    noughts_dice_position_parse(rules: Handle, text: *const c_char, position: *mut Handle);
    noughts_dice_game_from_position(position: Handle, game: *mut Handle);
    noughts_dice_game_play(game: Handle, mv: c_int, placement: *mut Placement);
    noughts_dice_game_undo(game: Handle, mv: *mut c_int);
    noughts_dice_evaluator_expectimax(depth: u32, evaluator: *mut Handle);
    noughts_dice_evaluator_best_move(evaluator: Handle, position: Handle, mv: *mut c_int);
}

/// The output of a call that must succeed.
#[inline(always)]
pub fn output<T: Default>(call: impl FnOnce(*mut T) -> c_int) -> T {
    let mut output = T::default();
    assert!(call(&mut output) == OK);
    output
}
