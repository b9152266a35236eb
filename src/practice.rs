//! A practice folder: making it, judging its steps, and proving that an exercise judges rightly.

pub mod actor;
mod checks;
mod folder;
pub mod proof;
mod report;

pub use folder::{Activity, Folder, Scaffolded};
pub use report::{Report, StepReport, StepState, can_confirm};
