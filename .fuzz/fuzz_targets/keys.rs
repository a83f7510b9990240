#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dots::hidden::fuzz_keys(bytes));
