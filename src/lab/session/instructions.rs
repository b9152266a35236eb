//! Instruction files in the built-in session: the copies that it loads, and the notes about their edits.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::skills::Listings;
use super::{Session, numbered, text_block};
use crate::context::{self, Instruction};
use crate::lab::{Stage, segment};

/// Unchanged lines that a change note shows around each change.
const NOTE_CONTEXT: usize = 3;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Copy {
    path: PathBuf,
    text: String,
}

impl Session {
    pub(super) fn load_project(&mut self, stage: &Stage) {
        if self.project.is_none() {
            let project = copies(context::at_start(&stage.place));
            self.watched =
                project.iter().filter(|file| self.watched.iter().any(|old| old.path == file.path)).cloned().collect();
            self.project = Some(project);
            self.listings = Listings::at_start(&stage.place);
        }
    }

    pub(super) fn project_blocks(&self) -> Vec<Value> {
        let Some(files) = &self.project else { return Vec::new() };
        let write = || segment::write_project(files.iter().map(|file| (file.path.as_path(), file.text.as_str())));
        (!files.is_empty())
            .then(write)
            .into_iter()
            .chain(self.listings.blocks.iter().cloned())
            .map(text_block)
            .collect()
    }

    pub(super) fn load_on_demand(&mut self, stage: &Stage, read: &Path) -> Vec<Value> {
        let mut files = copies(context::after_reading(&stage.place, read));
        files.retain(|file| {
            !self.on_demand.contains(&file.path)
                && !self.project.iter().flatten().any(|loaded| loaded.path == file.path)
        });
        self.on_demand.extend(files.iter().map(|file| file.path.clone()));
        self.watched.extend(files.iter().cloned());
        let blocks = files.iter().map(|file| segment::write_on_demand(&file.path, &file.text));
        blocks.chain(self.listings.after_reading(&stage.place, read)).map(text_block).collect()
    }

    /// Observed: the first edit of a loaded file is reported in the conversation, and later ones are not.
    pub(super) fn change_notes(&mut self, stage: &Stage) -> Vec<Value> {
        let mut notes = Vec::new();
        self.watched.retain(|file| {
            let Some(now) = stage.text_on_disk(&file.path).filter(|now| now != file.text.trim()) else { return true };
            let (old, new): (Vec<&str>, Vec<&str>) = (file.text.trim().lines().collect(), now.lines().collect());
            let changes = similar::group_diff_ops(
                similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new),
                NOTE_CONTEXT,
            );
            let lines = changes.iter().flatten().flat_map(|change| change.new_range()).map(|index| (index, new[index]));
            notes.push(text_block(segment::write_change_note(&file.path, &numbered(lines))));
            false
        });
        notes
    }
}

pub(super) fn copies(files: Vec<Instruction>) -> Vec<Copy> {
    files.into_iter().map(|file| Copy { path: file.path, text: file.text }).collect()
}
