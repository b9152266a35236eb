//! Which files are the same student's.
//!
//! They are if the LMS says so, or if they share records and no name tells them apart. When in doubt they stay
//! apart, with a notice: a row too many is seen, and a student missing from the gradebook is not.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::lms;
use super::submissions::Submission;
use crate::source::spanish::{fold, list};

const MAX_NAME: usize = 80;

pub struct Person<'a> {
    pub name: String,
    /// In the LMS.
    pub id: Option<String>,
    pub submissions: Vec<&'a Submission<'a>>,
}

/// In order of name, with the notices for the instructor.
pub fn people<'a>(submissions: &'a [Submission<'a>]) -> (Vec<Person<'a>>, Vec<String>) {
    let related = related(submissions);
    // The better identified go first, so that the others can join them.
    let mut order: Vec<usize> = (0..submissions.len()).collect();
    order.sort_by_key(|&at| (submissions[at].sender.is_none(), submissions[at].name.is_none()));
    let mut people: Vec<Person> = Vec::new();
    let (mut owners, mut accounts) = (vec![None::<usize>; submissions.len()], HashMap::new());
    for at in order {
        let submission = &submissions[at];
        let account = submission.sender.as_ref().and_then(|sender| Some((sender.id.as_ref()?, key(&sender.name))));
        let by_records = || {
            let mut alike = related[at].iter().filter_map(|&other| Some((other, owners[other]?)));
            alike.find(|&(other, owner)| agree(submission, &submissions[other], &people[owner])).map(|(_, owner)| owner)
        };
        let owner = account.as_ref().and_then(|account| accounts.get(account).copied()).or_else(by_records);
        let owner = owner.unwrap_or_else(|| {
            people.push(Person::sending(submission));
            people.len() - 1
        });
        people[owner].submissions.push(submission);
        owners[at] = Some(owner);
        accounts.extend(account.map(|account| (account, owner)));
    }
    let mut notices = number_namesakes(&mut people);
    let sharing = related.iter().map(|others| others.iter().filter_map(|&at| owners[at]).collect::<BTreeSet<_>>());
    for group in sharing.filter(|group| group.len() > 1).collect::<BTreeSet<_>>() {
        let names = list(group.into_iter().map(|owner| &people[owner].name), "y");
        notices.push(format!("{names} comparten registros: un ordenador común, un nombre distinto o una copia."));
    }
    people.sort_by_cached_key(|person| fold(&person.name));
    (people, notices)
}

/// For each, those that share records with it, itself included. Records only ever travel a whole store at a time,
/// so two files share some if one has the other's oldest.
fn related(submissions: &[Submission]) -> Vec<BTreeSet<usize>> {
    let mut by_oldest = HashMap::<u64, Vec<usize>>::new();
    for (at, submission) in submissions.iter().enumerate() {
        submission.records.first().into_iter().for_each(|&oldest| by_oldest.entry(oldest).or_default().push(at));
    }
    let mut related = vec![BTreeSet::new(); submissions.len()];
    for (at, submission) in submissions.iter().enumerate() {
        for &other in submission.records.iter().filter_map(|record| by_oldest.get(record)).flatten() {
            related[at].insert(other);
            related[other].insert(at);
        }
    }
    related
}

/// Whether nothing says that `one` is not from the person who sent `other`.
fn agree(one: &Submission, other: &Submission, person: &Person) -> bool {
    match (&one.sender, &person.submissions[0].sender, &one.name) {
        (Some(ours), Some(theirs), _) => key(&ours.name) == key(&theirs.name),
        (_, _, Some(name)) => other.name.iter().chain([&person.name]).any(|theirs| key(name) == key(theirs)),
        _ => true,
    }
}

/// A name whatever its accents, case and order: "RUIZ, Ána" is "Ana Ruiz".
fn key(name: &str) -> Vec<String> {
    let name = fold(name);
    let mut words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.into_iter().map(String::from).collect()
}

fn number_namesakes(people: &mut [Person]) -> Vec<String> {
    let mut by_name = BTreeMap::<_, Vec<&mut Person>>::new();
    people.iter_mut().for_each(|person| by_name.entry(key(&person.name)).or_default().push(person));
    let mut notices = Vec::new();
    for namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
        let each = namesakes.into_iter().zip(1..).map(|(person, number): (_, usize)| {
            person.name += &format!(" ({number})");
            format!("{} es {}", person.name, person.submissions[0].file.path.display())
        });
        notices.push(format!("Hay entregas distintas con el mismo nombre, y van por separado: {}.", list(each, "y")));
    }
    notices
}

impl Person<'_> {
    fn sending(submission: &Submission) -> Self {
        let sender = submission.sender.as_ref();
        let official = sender.filter(|sender| sender.official).map(|sender| &sender.name);
        let name = official.or(submission.name.as_ref()).or(sender.map(|sender| &sender.name)).cloned();
        let name = name.unwrap_or_else(|| lms::fallback_name(&submission.file.short));
        let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
        Self {
            name: words.collect::<Vec<_>>().join(" ").chars().take(MAX_NAME).collect(),
            id: sender.and_then(|sender| sender.id.clone()),
            submissions: Vec::new(),
        }
    }
}
