//! The SessionStart and Stop hooks: what a session is told about a project, and what it leaves for the next one.
//!
//! Folders and the lesson position are arguments. Only [`Project::git_status`] runs a program.

mod briefing;
mod checkpoint;
mod command;
mod git;
mod index;
pub mod install;
mod notes;
mod page;
mod profile;
mod project;
mod specs;
mod work;

pub use briefing::{Position, briefing, briefing_from_checkpoint};
pub use checkpoint::Checkpoint;
pub use command::Hook;
pub use git::GitStatus;
pub use page::LIMIT;
pub use project::Project;

#[cfg(test)]
mod tests;
