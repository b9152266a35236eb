//! The files of a new course, or of a new part of one. They work as written, and never replace a file.

mod borrow;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use jiff::civil::Date;

use super::schema::{self, Schema};
use crate::course::exercise::{PROJECT, TEMPLATE, file_path, plan_path};
use crate::course::{Lesson, MANIFEST_PATH, quiz_path};
use crate::source::path::lands_in;
use crate::source::spanish::fold;
use crate::source::{IoContext, Problem, Result, file};

/// Files to write, by their path in the course.
#[derive(Default)]
pub struct Draft {
    files: BTreeMap<String, Vec<u8>>,
    schemas: Vec<Schema>,
}

impl Draft {
    /// `id` names the course's progress.
    pub fn manifest(&mut self, id: &str, title: &str) {
        let text =
            fill(include_str!("scaffold/samples/curso.yaml"), &[("id", &quoted(id)), ("titulo", &quoted(title))]);
        self.yaml(MANIFEST_PATH, Schema::Course, &text);
    }

    /// A lesson in `folder`, which is empty or ends in a slash. Returns its path.
    pub fn lesson(&mut self, folder: &str, id: &str, title: &str, today: Date) -> String {
        let named = format!("{folder}{id}-{}.md", slug(title));
        let path = if Lesson::id_from_path(&named) == id { named } else { format!("{folder}{id}.md") };
        let values = [
            ("id", id),
            ("id_yaml", &quoted(id)),
            ("titulo_yaml", &quoted(title)),
            ("rotulo", &format!("{id} · {title}")),
            ("fecha", &today.to_string()),
        ];
        self.text(&path, &fill(include_str!("scaffold/samples/leccion.md"), &values));
        path
    }

    /// The exercise that goes with [`Self::lesson`].
    pub fn sample_exercise(&mut self, id: &str) {
        self.yaml(&plan_path(id), Schema::Exercise, include_str!("scaffold/samples/ejercicio.yaml"));
        self.template(id, "compra.md", "# Compra\n\n- leche\n- huevos\n");
    }

    /// An exercise for a lesson's own steps, each left to the student's word until it is given a check.
    pub fn exercise(&mut self, lesson: &Lesson) -> Result<()> {
        let steps = 1..=lesson.outline().steps.len();
        if steps.is_empty() {
            return Err(Problem::new(format!("La lección {} no tiene pasos que practicar.", lesson.id))
                .cure("Añádele un título «## Haz esto» con una lista numerada."));
        }
        let mut text = String::from("pasos:\n");
        for step in steps.clone() {
            text += &format!("  - paso: {step}\n    confirma: true  # o compruébalo, así:\n");
            text +=
                "    # comprueba:\n    #   - fichero: {ruta: proyecto/notas.md, linea_nueva: true}\n    pistas: []\n";
        }
        text += "\nsolucion:\n  explicacion: Sigue los pasos y confirma cada uno.\n  acciones:\n";
        text.extend(steps.map(|step| format!("    - confirma: {step}\n")));
        self.yaml(&plan_path(&lesson.id), Schema::Exercise, &text);
        self.template(&lesson.id, "notas.md", "# Notas\n");
        Ok(())
    }

    pub fn quiz(&mut self, id: &str) {
        let [a, b, c, family] = ["a", "b", "c", "inicio"].map(|end| quoted(&format!("{id}-{end}")));
        let values = [("a", &*a), ("b", &b), ("c", &c), ("familia", &family)];
        let text = fill(include_str!("scaffold/samples/preguntas.yaml"), &values);
        self.yaml(&quiz_path(id), Schema::Quiz, &text);
    }

    fn template(&mut self, id: &str, name: &str, text: &str) {
        self.files.insert(file_path(id, &format!("{TEMPLATE}/{PROJECT}/{name}")), text.into());
    }

    /// A file that is decoded when the course is read, unlike a template, which is copied as it is.
    fn text(&mut self, path: &str, text: &str) {
        self.files.insert(path.to_owned(), file::marked_as_utf8(text));
    }

    /// Starts the file with the line that tells editors where its schema is.
    fn yaml(&mut self, path: &str, schema: Schema, text: &str) {
        let up = "../".repeat(path.matches('/').count());
        let text = if text.starts_with(schema::MODELINE) { text.split_once('\n').map_or("", |it| it.1) } else { text };
        self.text(path, &format!("{}{up}{}\n{text}", schema::MODELINE, schema.path()));
        self.schemas.push(schema);
    }

    /// Writes nothing if any file is in the way. Returns the paths written, less the schemas.
    pub fn write(mut self, root: &Path) -> Result<Vec<String>> {
        let listed = self.files.keys().cloned().collect();
        for schema in self.schemas.iter().filter(|schema| !root.join(schema.path()).exists()) {
            self.files.insert(schema.path(), schema.json().into());
        }
        file::create_folder(root)?;
        let real_root = dunce::canonicalize(root).trying("abrir", root)?;
        for path in self.files.keys().map(|path| root.join(path)) {
            if path.symlink_metadata().is_ok() {
                let problem = Problem::new("Ya existe, y no se ha escrito nada.");
                return Err(problem.cure("Edítalo, o apártalo y repite la orden.").in_file(path));
            }
            if !lands_in(&path, &real_root) {
                let problem = Problem::new("Su carpeta es un enlace que sale del curso, y no se ha escrito nada.");
                return Err(problem.cure("Pon en su lugar una carpeta normal.").in_file(path));
            }
        }
        for (path, bytes) in &self.files {
            let path = root.join(path);
            let folder = path.parent().unwrap_or(root);
            file::create_folder(folder)?;
            File::create_new(&path).and_then(|mut new| new.write_all(bytes)).trying("escribir", &path)?;
        }
        Ok(listed)
    }
}

/// A title as part of a file name.
pub fn slug(title: &str) -> String {
    let folded = fold(title);
    let words: Vec<&str> = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "sin-titulo".to_owned() } else { words[..words.len().min(6)].join("-") }
}

/// Any text as a YAML value.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Replaces each `{{name}}` in one pass, so that a value is never taken for a name.
fn fill(sample: &str, values: &[(&str, &str)]) -> String {
    let piece = |piece: &str| match piece.split_once("}}") {
        Some((name, rest)) => values.iter().find(|(known, _)| *known == name).map_or("", |it| it.1).to_owned() + rest,
        None => piece.to_owned(),
    };
    sample.split("{{").map(piece).collect()
}
