//! Another Rust static library, with its own use of the allocator, threads and unwinding.

#[unsafe(no_mangle)]
pub extern "C" fn other_survives_a_panic() -> bool {
    let worker = std::thread::spawn(|| std::panic::resume_unwind(Box::new(vec![1, 2, 3])));
    worker.join().is_err()
}
