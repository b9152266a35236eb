//! What is dealt, over many seeds, from generated banks and from the bundled one.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use camino_al_examen::course::{Course, Question};
use camino_al_examen::progress::{Answer, Event, History, Mock, Paper, Store, new_id};
use camino_al_examen::study::{Dealer, Drill, Filter, Outcome, Pool, Sitting};
use rayon::prelude::*;

use crate::bank;
use crate::student::Student;
use crate::terminal::Terminal;

pub fn paper_of(questions: &[&Question], short: bool, seed: u64) -> Paper {
    let questions = questions.iter().map(|question| question.id.clone()).collect();
    Paper { id: new_id(), seed, short, limit: Duration::from_secs(7200), questions }
}

pub fn answer(question: &Question, round: &str, correct: bool) -> Event {
    let (chosen, language, time) = Default::default();
    Event::Answer(Answer { question: question.id.clone(), round: round.into(), chosen, correct, language, time })
}

/// Deals a paper and hands it in, answered by `knows`. Returns its questions.
pub fn take(
    pool: &Pool,
    history: &mut History,
    short: bool,
    seed: u64,
    mut knows: impl FnMut(&Question) -> bool,
) -> Vec<Question> {
    let dealer = Dealer::new(pool, history);
    let dealt = if short { dealer.placement(seed) } else { dealer.paper(seed) };
    let (paper, questions) = (paper_of(&dealt, short, seed), dealt.into_iter().cloned().collect::<Vec<_>>());
    history.apply(Event::Paper(paper.clone()));
    questions.iter().for_each(|question| history.apply(answer(question, &paper.id, knows(question))));
    history.apply(Event::HandIn { mock: paper.id });
    questions
}

pub fn drill(
    pool: &Pool,
    history: &mut History,
    filter: &Filter,
    most: usize,
    mut knows: impl FnMut(&Question) -> bool,
) -> Vec<Question> {
    let chosen = Drill::choose(pool, history, filter, most, history.answers().len() as u64).questions;
    let questions: Vec<Question> = chosen.into_iter().cloned().collect();
    questions.iter().for_each(|question| history.apply(answer(question, "práctica", knows(question))));
    questions
}

pub fn newcomer(pool: &Pool) -> History {
    let mut history = History::default();
    pool.introduce(&mut history);
    history
}

#[track_caller]
fn assert_well_made(pool: &Pool, paper: &[Question], met: &mut HashSet<String>, seed: u64) {
    let domain = |question: &Question| &pool.exam.domain_of(question.task.as_ref().unwrap()).unwrap().id;
    let shares = ["1", "2", "3", "4", "5"].map(|id| paper.iter().filter(|question| domain(question) == id).count());
    assert_eq!(shares, [16, 11, 12, 12, 9], "seed {seed}");
    assert_eq!(paper.chunk_by(|a, b| a.scenario == b.scenario).count(), 4, "seed {seed}");
    assert_eq!(paper.iter().map(|question| &question.scenario).collect::<HashSet<_>>().len(), 4, "seed {seed}");
    assert!(paper.iter().all(|question| met.insert(question.family.clone().unwrap())), "a repeat with seed {seed}");
}

fn a_thousand_papers(pool: &Pool) {
    let sets = (0..1000).into_par_iter().map(|seed| {
        let paper = take(pool, &mut History::default(), false, seed, |_| true);
        assert_well_made(pool, &paper, &mut HashSet::new(), seed);
        paper.into_iter().map(|question| question.scenario).collect::<BTreeSet<_>>()
    });
    assert!(sets.collect::<HashSet<_>>().len() > 1, "always the same scenarios");
}

/// By turns: from nothing, after the placement test, and after it with all the drilling that is allowed.
fn three_mocks(pool: &Pool, seeds: u64) {
    (0..seeds).into_par_iter().for_each(|seed| {
        let (mut history, mut met) = (newcomer(pool), HashSet::new());
        if seed % 3 > 0 {
            let test = take(pool, &mut history, true, seed, |_| true);
            assert_eq!(test.iter().map(|question| &question.task).collect::<HashSet<_>>().len(), 30);
            met.extend(test.into_iter().filter_map(|question| question.family));
        }
        for mock in 0..3 {
            if seed % 3 == 2 {
                let drilled = drill(pool, &mut history, &Filter::default(), 500, |_| true);
                met.extend(drilled.into_iter().filter_map(|question| question.family));
            }
            assert_well_made(pool, &take(pool, &mut history, false, 3 * seed + mock, |_| true), &mut met, seed);
        }
    });
}

fn generated(seed: u64) -> Pool {
    Pool::load(&bank::course(&bank::full(seed))).unwrap()
}

#[test]
fn a_thousand_papers_have_the_shares_four_scenarios_and_no_repeat() {
    a_thousand_papers(&generated(0));
}

#[test]
fn three_mocks_repeat_no_family_whatever_is_practised_between_them() {
    (0..3).for_each(|bank| three_mocks(&generated(bank), 12));
}

#[test]
fn once_the_bank_is_used_up_a_mock_still_shares_nothing_with_the_one_before() {
    let (pool, mut history, mut last) = (generated(0), History::default(), Vec::new());
    for seed in 0..8 {
        let paper = take(&pool, &mut history, false, seed, |_| true);
        let mut met = last.into_iter().filter_map(|question: Question| question.family).collect();
        assert_well_made(&pool, &paper, &mut met, seed);
        last = paper;
    }
}

#[test]
fn an_interrupted_mock_keeps_its_order_selections_and_mark() {
    let (pool, student) = (generated(0), Student::new());
    for seed in 0..100 {
        let (store, mut random) = (Store::at(student.home.join(seed.to_string())), fastrand::Rng::with_seed(seed));
        let paper = paper_of(&Dealer::new(&pool, &History::default()).paper(seed), false, seed);
        let mut before = Sitting::of(&Mock::new(paper.clone()), &pool.questions);
        let mut events = vec![Event::Paper(paper)];
        for _ in 0..40 {
            let entry = &mut before.entries[before.at];
            (entry.picked, entry.flagged) =
                (if random.bool() { entry.card.key() } else { vec![random.usize(..4)] }, random.bool());
            events.push(before.turn(Duration::from_secs(1), random.usize(..60)));
        }
        store.record_all(events).unwrap();
        let history = store.history().unwrap();
        let after = Sitting::of(history.open_mock(false).unwrap(), &pool.questions);
        let look = |sitting: &Sitting| {
            let entries = sitting.entries.iter();
            format!(
                "{:?}",
                entries
                    .map(|it| (&it.card.question.id, it.card.key(), &it.picked, it.flagged, it.time))
                    .collect::<Vec<_>>()
            )
        };
        assert_eq!((look(&after), after.at), (look(&before), before.at));
        // A hand-in that was cut short is completed, not doubled.
        let whole = after.hand_in(&history);
        store.record_all(whole[..3].to_vec()).unwrap();
        store.record_all(after.hand_in(&store.history().unwrap())).unwrap();
        let history = store.history().unwrap();
        let right = before.entries.iter().filter(|entry| entry.card.is_right(&entry.picked)).count();
        assert_eq!(
            (Outcome::of(&pool, &history, &history.mocks()[0]).score().right, history.answers().len()),
            (right, whole.len() - 1)
        );
    }
}

#[test]
fn bundled_papers_have_the_shares_over_a_thousand_seeds() {
    a_thousand_papers(&Pool::load(&Course::bundled()).unwrap());
}

#[test]
fn bundled_mocks_repeat_no_family_three_times_running() {
    three_mocks(&Pool::load(&Course::bundled()).unwrap(), 30);
}

#[test]
fn bundled_longest_question_is_read_whole_at_80_by_24() {
    let bank = Course::bundled().bank().unwrap();
    let texts = |question: &Question| {
        let options = question.spanish.options.iter().map(|option| option.text.as_str());
        options.chain([question.spanish.stem.as_str()]).collect::<Vec<_>>().join(" ")
    };
    let (longest, student) = (bank.iter().max_by_key(|question| texts(question).len()).unwrap(), Student::new());
    Store::at(student.home.join("datos")).record(Event::Paper(paper_of(&[longest], false, 1))).unwrap();
    let mut terminal = Terminal::start(&student, &["simulacro"]);
    terminal.wait_for("Pregunta 1 de 1").wait_for("q pausa");
    // With its scenario above it, it takes two screens at most.
    let mut seen = terminal.screen();
    terminal
        .send("\x1b[F")
        .wait_until("the end", |screen| !screen.contains("sigue abajo") && screen.contains("q pausa"));
    seen += &terminal.screen();
    let whole = texts(longest);
    let unread: Vec<_> = whole.split(|c: char| !c.is_alphanumeric()).filter(|word| !seen.contains(word)).collect();
    assert!(unread.is_empty(), "{unread:?} not in:\n{seen}");
}
