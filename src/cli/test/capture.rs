//! What a program writes to a pipe, read as it comes so that the program never waits.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::cli::source::decoded;

/// Far more bytes than the answers to our cases need.
pub const MOST_OUTPUT: usize = 10_000_000;
pub const POLL: Duration = Duration::from_millis(1);

/// Of a flood, the end is kept.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn of(mut pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut bytes = lock(&shared);
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 2 * MOST_OUTPUT {
                    bytes.drain(..MOST_OUTPUT);
                }
            }
        });
        Self { bytes, reader }
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.bytes).len() > MOST_OUTPUT
    }

    /// All that comes until the pipe closes or the deadline passes, decoded as a file is.
    pub fn into_text(self, deadline: Instant) -> io::Result<String> {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        let mut text = Vec::new();
        decoded(lock(&self.bytes).as_slice()).read_to_end(&mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
