//! The bundled course's exercises, tested like code.

use camino_al_examen::course::Course;
use camino_al_examen::practice::proof;

#[test]
fn every_exercise_fails_untouched_refuses_its_mistakes_and_passes_solved() {
    let course = Course::bundled();
    let mut proved = 0;
    for lesson in course.lessons().unwrap().iter().filter(|lesson| course.has_exercise(&lesson.id)) {
        let trials = proof::prove(&course, &course.exercise(&lesson.id).unwrap()).unwrap();
        assert!(trials.len() >= 3, "{} has no wrong solution", lesson.id);
        for trial in trials {
            assert_eq!(trial.fault, None, "{}: {}", lesson.id, trial.name);
        }
        proved += 1;
    }
    assert!(proved >= 3);
}
