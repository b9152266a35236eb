use schemars::JsonSchema;
use serde::Deserialize;

use super::Files;
use crate::source::Result;

pub const PATH: &str = "lessons/curso.yaml";

/// `lessons/curso.yaml`. The file and all its keys are optional.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// Names the course's progress, so that it survives moving the folder.
    pub id: Option<String>,
    #[serde(rename = "titulo")]
    pub title: String,
    /// Markdown shown once, to a newcomer.
    #[serde(rename = "bienvenida")]
    pub welcome: String,
    /// Markdown shown with every set of questions.
    #[serde(rename = "aviso_preguntas")]
    pub quiz_notice: String,
    /// A missing part is an error of the lint, not a note.
    #[serde(rename = "estricto")]
    pub strict: bool,
    #[serde(rename = "bloques")]
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Block {
    #[serde(rename = "numero")]
    pub number: u32,
    #[serde(rename = "titulo")]
    pub title: String,
}

impl Manifest {
    pub(super) fn load(files: &Files) -> Result<Self> {
        let mut manifest: Self = if files.exists(PATH) { files.yaml(PATH)? } else { Self::default() };
        if manifest.title.is_empty() {
            manifest.title = Self::of_folder(files).title;
        }
        Ok(manifest)
    }

    /// What a course without the file has.
    pub fn of_folder(files: &Files) -> Self {
        Self {
            title: files.locate("").file_name().unwrap_or_default().to_string_lossy().into_owned(),
            ..Self::default()
        }
    }

    pub fn block_title(&self, number: u32) -> Option<&str> {
        self.blocks.iter().find(|block| block.number == number).map(|block| block.title.as_str())
    }
}
