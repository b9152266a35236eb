//! Difficulty goes by each student's first answer: later ones come after seeing the explanation.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::author::class::report::{Choice, Question, Student, Task};
use crate::course::{self, Exam, Usage};
use crate::progress::{Chosen, History};
use crate::source::spanish::count;
use crate::study::{OptionNames, Score, Standing, Trend};

struct Item {
    figures: Question,
    names: OptionNames,
    /// The quiz that has it, counting first the lessons and then the quizzes with none.
    quiz: Option<usize>,
}

pub struct Answers {
    items: Vec<Item>,
    by_id: HashMap<String, usize>,
    lessons: usize,
    loose: usize,
    unknown: HashSet<String>,
}

impl Answers {
    pub fn new(questions: Vec<course::Question>, standings: &[Standing], loose: &[String]) -> Self {
        let lessons: HashMap<&str, usize> =
            standings.iter().map(|it| &it.lesson.id).chain(loose).map(String::as_str).zip(0..).collect();
        let item = |question: course::Question| {
            let names = OptionNames::of(&question);
            let lesson = question.lesson.as_deref().filter(|_| question.usage == Usage::Lesson);
            let quiz = lesson.and_then(|id| lessons.get(id).copied());
            let of_lesson =
                || quiz.and_then(|at| standings.get(at)).map(|it| it.lesson.tasks.clone()).unwrap_or_default();
            let options = question.spanish.options.into_iter();
            let figures = Question {
                id: question.id,
                stem: question.spanish.stem,
                tasks: question.task.map_or_else(of_lesson, |task| vec![task]),
                first: Score::default(),
                options: options.map(|it| Choice { text: it.text, correct: it.correct, picked: 0 }).collect(),
            };
            Item { figures, names, quiz }
        };
        let items: Vec<Item> = questions.into_iter().map(item).collect();
        let by_id = items.iter().map(|item| item.figures.id.clone()).zip(0..).collect();
        Self { items, by_id, lessons: standings.len(), loose: loose.len(), unknown: HashSet::new() }
    }

    pub fn add(&mut self, history: &History, student: &mut Student) {
        let mut latest = HashMap::new();
        for answer in history.answers() {
            student.ever.add(answer.correct);
            // The stored format allows a blank answer, which says nothing about the question.
            if answer.chosen.is_empty() {
                continue;
            }
            let Some(&at) = self.by_id.get(&answer.question) else {
                self.unknown.insert(answer.question.clone());
                continue;
            };
            if latest.insert(at, answer.correct).is_none() {
                student.first.add(answer.correct);
                self.items[at].note(answer.correct, &answer.chosen);
            }
        }
        student.by_lesson = vec![Score::default(); self.lessons + self.loose];
        for (at, right) in latest {
            student.latest.add(right);
            self.items[at].quiz.into_iter().for_each(|lesson| student.by_lesson[lesson].add(right));
        }
        student.by_quiz = student.by_lesson.split_off(self.lessons);
        student.mocks = Trend::all(history).into_iter().filter(|mock| !mock.short).map(|mock| mock.score).collect();
    }

    pub fn notice(&self) -> Option<String> {
        let unknown = count(self.unknown.len(), "pregunta que no está", "preguntas que no están");
        (!self.unknown.is_empty()).then(|| format!("No cuentan las respuestas a {unknown} en esta versión del curso."))
    }

    /// The weakest first.
    pub fn finish(self, exam: Option<&Exam>) -> (Vec<Task>, Vec<Question>) {
        let figures = self.items.into_iter().map(|item| item.figures);
        let mut questions: Vec<Question> = figures.filter(|question| question.first.answered > 0).collect();
        let mut scores = BTreeMap::<&String, Score>::new();
        for question in &questions {
            for task in &question.tasks {
                let score = scores.entry(task).or_default();
                score.answered += question.first.answered;
                score.right += question.first.right;
            }
        }
        let title = |id: &str| Some(exam?.task(id)?.title.clone());
        let task = |(id, first): (&String, Score)| Task { id: id.clone(), title: title(id).unwrap_or_default(), first };
        let mut tasks: Vec<Task> = scores.into_iter().map(task).collect();
        let weaker =
            |a: Score, b: Score| (a.right * b.answered).cmp(&(b.right * a.answered)).then(b.answered.cmp(&a.answered));
        tasks.sort_by(|a, b| weaker(a.first, b.first));
        questions.sort_by(|a, b| weaker(a.first, b.first));
        (tasks, questions)
    }
}

impl Item {
    fn note(&mut self, right: bool, chosen: &[Chosen]) {
        self.figures.first.add(right);
        for option in chosen {
            if let Some(choice) = self.figures.options.get_mut(self.names.find(option)) {
                choice.picked += 1;
            }
        }
    }
}
