//! How a class is doing, from the progress files that its students handed in.

mod gradebook;
mod lms;
mod report;
mod roster;
mod submissions;
mod tally;
mod text;

use std::path::PathBuf;

pub use self::gradebook::{gradebook, question_sheet};
pub use self::report::Report;
use self::tally::Tally;
pub use self::text::markdown;
use crate::course::Course;
use crate::progress::Export;
use crate::source::spanish::count;
use crate::source::{Problem, Result};

/// `paths` are files and folders. `advance` is told the share that is done.
///
/// Each file is read twice, first to tell whose it is, so that only one student's events are in memory at a time.
pub fn report(course: &Course, course_id: &str, paths: &[PathBuf], advance: &dyn Fn(f64)) -> Result<Report> {
    let mut tally = Tally::new(course)?;
    let (files, mut skipped) = submissions::find(paths)?;
    let (mut handed_in, total) = (Vec::new(), 2 * files.len());
    for (done, file) in files.iter().enumerate() {
        match file.open(course_id) {
            Ok(submission) => handed_in.push(submission),
            Err(problem) => skipped.push(problem),
        }
        advance((done + 1) as f64 / total as f64);
    }
    if handed_in.is_empty() {
        let nothing = || {
            Problem::new("No hay ningún progreso que leer.")
                .cure("Cada estudiante crea el suyo con: camino progreso exportar progreso.json --nombre \"Su nombre\"")
        };
        // The reason is of more use when it is the same for all.
        let alike = skipped.iter().all(|problem| problem.message == skipped[0].message);
        return Err(skipped.into_iter().next().filter(|_| alike).unwrap_or_else(nothing));
    }
    let (people, mut notices) = roster::people(&handed_in);
    let mut done = total - handed_in.len();
    for person in people {
        let mut all = Export::default();
        for submission in &person.submissions {
            all.absorb(Export::read(&submission.file.path)?);
            done += 1;
            advance(done as f64 / total as f64);
        }
        let uncounted = tally.add(&person, &all);
        if uncounted > 0 {
            let records = count(uncounted, "registro", "registros");
            notices.push(format!("{}: {records} sin contar, por daño o por ser de un camino más nuevo.", person.name));
        }
    }
    Ok(tally.finish(&skipped, notices))
}
