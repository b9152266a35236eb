//! How many tokens a project lets itself load at start.

use serde::Deserialize;

use super::{Place, Walk};
use crate::source::{Result, file, yaml};

pub const DEFAULT: usize = 8000;
pub const FILE: &str = ".camino/contexto.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choices {
    presupuesto: Option<usize>,
}

/// From the nearest [`FILE`], in the working folder or above it in the repository.
pub fn of(place: &Place) -> Result<usize> {
    let walk = Walk::new(place);
    let top = walk.repository.as_ref().map_or(&walk.place.folder, |repository| &repository.checkout);
    let folders = walk.folders.iter().rev().take_while(|folder| folder.starts_with(top));
    let Some(path) = folders.map(|folder| folder.join(FILE)).find(|path| path.is_file()) else { return Ok(DEFAULT) };
    let choices: Option<Choices> =
        yaml::parse(&file::read_text(&path, file::UTF_8)?).map_err(|problem| problem.in_file(&path))?;
    Ok(choices.and_then(|choices| choices.presupuesto).unwrap_or(DEFAULT))
}
