//! Links to the course's own files and to their headings. Web addresses are not visited.

use std::collections::{HashMap, HashSet};

use percent_encoding::percent_decode_str;

use super::finding::{Findings, at};
use super::page::{Link, Page, name};
use crate::course::outline::NEXT_HEADING;
use crate::course::{Files, Lesson};
use crate::source::spanish::fold;
use crate::source::{Problem, markdown};

/// Remembers the anchors of the files that were linked to.
#[derive(Default)]
pub(super) struct Links(HashMap<String, HashSet<String>>);

impl Links {
    pub fn check(&mut self, found: &mut Findings, lesson: &Lesson, page: &Page, next: Option<&Lesson>) {
        let (path, next_section) = (&lesson.path, name(NEXT_HEADING));
        let mut next_is_settled = false;
        for link in &page.links {
            if !link.defined {
                // The check of sources has better words for a mark.
                if !link.is_verified_mark() && link.observed_version().is_none() {
                    let message = format!("El enlace [{}] no está definido.", link.address);
                    let cure = format!("Añade «[{}]: DIRECCIÓN», o ponlo entre acentos graves.", link.address);
                    found.missing("enlace-roto", path, at(link.line, message, cure));
                }
            } else if !is_external(&link.address) {
                let target = self.follow(found.files, path, link);
                let leads_on = |target: &String| next.is_some_and(|next| next.path == *target);
                next_is_settled |= link.section == next_section && target.as_ref().map_or(true, leads_on);
                if let Err(problem) = target {
                    found.error("enlace-roto", path, problem);
                }
            }
        }
        if let Some((next, line)) = next.zip(page.part(NEXT_HEADING)).filter(|_| !next_is_settled) {
            let message = format!("«{NEXT_HEADING}» no lleva a la lección {}, que es la que sigue.", next.id);
            found.missing("siguiente", path, at(line, message, format!("Enlázala: {}", next.link())));
        }
    }

    /// The path that a link leads to.
    fn follow(&mut self, files: &Files, from: &str, link: &Link) -> Result<String, Problem> {
        let anchor = percent_decode_str(link.split().1).decode_utf8_lossy().to_lowercase();
        let Some(target) = target_of(from, &link.address) else {
            let message = format!("El enlace a «{}» sale del curso.", link.address);
            return Err(at(link.line, message, "Copia el fichero en el curso y enlázalo con una ruta relativa."));
        };
        if !files.exists(&target) && !files.is_folder(&target) {
            let message = format!("El enlace lleva a {target}, que no existe.");
            return Err(at(link.line, message, "Corrige la ruta, que parte de la carpeta de la lección."));
        }
        if !anchor.is_empty() && target.to_lowercase().ends_with(".md") {
            let anchors = self.0.entry(target.clone()).or_insert_with(|| {
                Page::read(markdown::split_front_matter(&files.text(&target).unwrap_or_default()).1, 1).anchors
            });
            if !anchors.contains(&anchor) {
                let cure = match anchors.iter().filter(|known| fold(known) == fold(&anchor)).min() {
                    Some(near) => format!("Escribe #{near}."),
                    None => "Usa el título en minúsculas, sin signos y con guiones en vez de espacios.".to_owned(),
                };
                return Err(at(link.line, format!("{target} no tiene ningún título #{anchor}."), cure));
            }
        }
        Ok(target)
    }
}

/// A scheme of one letter is a Windows drive, and `file:` only works on its author's machine.
fn is_external(address: &str) -> bool {
    let is_scheme = |word: &str| word.len() > 1 && word != "file" && word.chars().all(|c| c.is_ascii_alphanumeric());
    address.starts_with("//") || address.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
}

/// The path that an address in the file `from` leads to, unless it leaves the course.
pub fn target_of(from: &str, address: &str) -> Option<String> {
    let address = percent_decode_str(address.split(['#', '?']).next()?).decode_utf8_lossy();
    if address.is_empty() {
        return Some(from.to_owned());
    }
    if address.starts_with('/') || address.contains(':') {
        return None;
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in address.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(parts.join("/"))
}
