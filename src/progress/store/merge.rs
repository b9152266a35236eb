//! Taking a store's records out, and merging another store's in.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;

use super::{BOM, Store};
use crate::progress::Export;
use crate::progress::exchange::Stamp;
use crate::source::Result;
use crate::source::file::{refuse_special, sweep_drafts, write_atomic};

impl Store {
    pub fn export(&self) -> Result<Export> {
        let log = self.whole_log()?;
        Ok(Export::of_lines(String::from_utf8_lossy(log.strip_prefix(BOM).unwrap_or(&log)).lines()))
    }

    /// Adds the records that it lacks, and returns how many. Each goes in at its time, since the latest event wins.
    /// The lines that were there keep their bytes and their order.
    pub fn import(&self, export: &Export) -> Result<usize> {
        let (_lock, handle) = self.open_locked()?;
        drop(handle);
        // Each import that was killed left a copy of the whole log.
        sweep_drafts(&self.folder);
        let log = self.whole_log()?;
        let lines = log.split_inclusive(|&byte| byte == b'\n');
        let lines: Vec<_> = lines.map(|line| (line, serde_json::from_slice::<Stamp>(line).ok())).collect();
        let known: HashSet<&str> = lines.iter().filter_map(|(_, stamp)| Some(stamp.as_ref()?.id.as_str())).collect();
        let new: Vec<_> = export.records.iter().filter(|record| !known.contains(record.id.as_str())).collect();
        if new.is_empty() {
            return Ok(0);
        }
        let (mut merged, mut waiting) = (Vec::with_capacity(log.len()), new.iter().peekable());
        let mut add = |line: &[u8]| {
            merged.extend_from_slice(line.strip_suffix(b"\n").unwrap_or(line));
            merged.push(b'\n');
        };
        for (line, stamp) in &lines {
            while let Some(record) = waiting.next_if(|new| stamp.as_ref().is_some_and(|own| new.time < own.t)) {
                add(record.line.as_bytes());
            }
            add(line);
        }
        waiting.for_each(|record| add(record.line.as_bytes()));
        write_atomic(&self.log(), &merged).map(|()| new.len())
    }

    /// Empty if there is none. A newer format is refused.
    fn whole_log(&self) -> Result<Vec<u8>> {
        refuse_special(&self.log())?;
        match fs::read(self.log()) {
            Ok(log) => self.first_line(&mut log.as_slice()).map(|_| log),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(self.failure("leer el progreso", &error)),
        }
    }
}
