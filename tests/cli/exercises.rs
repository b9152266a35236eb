//! The bundled course's exercises, tested like code.

use camino_al_examen::course::Course;
use camino_al_examen::lab::Kit;
use camino_al_examen::lab::python::Python;
use camino_al_examen::practice::actor::Rig;
use camino_al_examen::practice::proof;

fn bare_kit() -> Kit {
    Kit {
        camino: env!("CARGO_BIN_EXE_camino").into(),
        client: "/sin-cliente".into(),
        python: Python("/sin-python".into()),
    }
}

#[test]
fn every_exercise_that_needs_nothing_fails_untouched_refuses_its_mistakes_and_passes_solved() {
    let course = Course::bundled();
    let kit = bare_kit();
    let rig = Rig { course: &course, course_key: None, kit: &kit, client: None };
    let mut proved = 0;
    for lesson in course.lessons().unwrap().iter().filter(|lesson| course.has_exercise(&lesson.id)) {
        let exercise = course.exercise(&lesson.id).unwrap();
        if !exercise.needs.is_nothing() {
            continue;
        }
        let trials = proof::prove(rig, &exercise, None).unwrap();
        assert!(trials.len() >= 3, "{} has no wrong solution", lesson.id);
        for trial in trials {
            assert_eq!(trial.fault, None, "{}: {}", lesson.id, trial.name);
        }
        proved += 1;
    }
    assert!(proved >= 3);
}

/// `autor verificar` holds the real client to the same experiment.
#[test]
fn the_built_in_session_compacts_as_the_real_client_does() {
    let (course, kit) = (Course::bundled(), bare_kit());
    let rig = Rig { course: &course, course_key: None, kit: &kit, client: None };
    for trial in proof::prove(rig, &course.exercise("experimentos/0.9-compactar").unwrap(), None).unwrap() {
        assert_eq!(trial.fault, None);
    }
}
