//! Checks on what is on disk. Each returns the fault it finds, in words.

use serde_json::Value;

use super::{Judge, loose, text_fault};
use crate::course::check::{FileCheck, ValueCheck};
use crate::course::exercise::TEMPLATE;
use crate::source::{Result, file, markdown, yaml};

impl Judge<'_> {
    pub(super) fn file(&self, check: &FileCheck) -> Result<Option<String>> {
        let (path, label) = (self.folder.root().join(&check.path), self.label(&check.path));
        let (exists, noun) = if check.folder { (path.is_dir(), "la carpeta") } else { (path.is_file(), "el fichero") };
        if exists != check.exists {
            return Ok(Some(format!("{} {noun} {label}.", if exists { "Aún existe" } else { "No existe" })));
        }
        if !exists || (check.holds.is_empty() && check.lacks.is_empty() && !check.new_line) {
            return Ok(None);
        }
        let text = self.text(&check.path)?;
        if check.new_line {
            let template = self.exercise.files(self.course.files(), TEMPLATE)?;
            let original = template
                .iter()
                .find(|file| file.path == check.path)
                .map(|file| file::decode(&file.bytes, file::UTF_8))
                .transpose()?;
            let known: Vec<String> = original.iter().flat_map(|text| text.lines()).map(loose).collect();
            if text.lines().map(loose).all(|line| line.is_empty() || known.contains(&line)) {
                return Ok(Some(format!("{label} no tiene ninguna línea nueva.")));
            }
        }
        Ok(text_fault(&label, &text, &check.holds, &check.lacks))
    }

    pub(super) fn value(&self, check: &ValueCheck) -> Result<Option<String>> {
        let label = self.label(&check.path);
        if !self.folder.root().join(&check.path).is_file() {
            return Ok(check.exists.then(|| format!("No existe el fichero {label}.")));
        }
        let text = self.text(&check.path)?;
        let document = if check.path.ends_with(".json") {
            serde_json::from_str(&text).map_err(|error| {
                format!("{label} no es JSON válido: revisa comas, comillas y llaves en la línea {}.", error.line())
            })
        } else {
            let front = markdown::split_front_matter(&text).0.map_or(Ok(Value::Null), yaml::parse_front_matter);
            front.map_err(|problem| problem.in_file(&label).to_string())
        };
        let document = match document {
            Ok(document) => document,
            Err(fault) => return Ok(Some(fault)),
        };
        let subject = format!("En {label}, «{}»", check.pointer.trim_start_matches('/').replace('/', "."));
        Ok(match (document.pointer(&check.pointer), &check.equals) {
            (None, _) => check.exists.then(|| format!("{subject} no aparece.")),
            (Some(_), _) if !check.exists => Some(format!("{subject} sobra.")),
            (Some(value), Some(wanted)) if value != wanted => Some(format!("{subject} vale {value}.")),
            (Some(value), _) => text_fault(
                &subject,
                &value.as_str().map_or_else(|| value.to_string(), String::from),
                &check.holds,
                &check.lacks,
            ),
        })
    }

    fn text(&self, path: &str) -> Result<String> {
        file::read_text(&self.folder.root().join(path), file::UTF_8)
            .map_err(|problem| problem.cure("Guárdalo como UTF-8, con permiso de lectura."))
    }
}
