//! The memory that a program and its children hold.
//!
//! It is measured, not capped: Java and Node reserve gigabytes that they never touch, and do not start under a
//! limit on address space.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Listing every process takes a while, so a reading serves for this long.
const INTERVAL: Duration = Duration::from_millis(25);

pub struct MemoryGauge {
    system: System,
    /// The program and all that it was seen to start. A child stays one when its parent ends.
    family: HashSet<Pid>,
    bytes: u64,
    last_read: Instant,
}

impl MemoryGauge {
    pub fn new(program: u32) -> Self {
        let family = HashSet::from([Pid::from_u32(program)]);
        Self { system: System::new(), family, bytes: 0, last_read: Instant::now() }
    }

    pub fn bytes(&mut self) -> u64 {
        if self.last_read.elapsed() >= INTERVAL {
            // Linux lists a thread as a task with all its process's memory, which would then count many times.
            let memory_only = ProcessRefreshKind::nothing().without_tasks().with_memory();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_only);
            self.update_family();
            self.bytes = self.family.iter().filter_map(|&pid| self.system.process(pid)).map(Process::memory).sum();
            self.last_read = Instant::now();
        }
        self.bytes
    }

    fn update_family(&mut self) {
        let processes = self.system.processes();
        self.family.retain(|pid| processes.contains_key(pid));
        while let Some(child) = processes.values().find(|process| self.is_new_child(process)) {
            self.family.insert(child.pid());
        }
    }

    fn is_new_child(&self, process: &Process) -> bool {
        let parent = process.parent().filter(|pid| self.family.contains(pid)).and_then(|pid| self.system.process(pid));
        // On Windows an older process may name a parent that has ended, and whose number is now the program's.
        !self.family.contains(&process.pid())
            && parent.is_some_and(|parent| parent.start_time() <= process.start_time())
    }
}
