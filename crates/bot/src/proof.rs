//! Runs the planner's searches for `check`, and turns the results into errors and warnings.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use archipelago_content::{Content, Fact, GoalId, Problem, Problems, files::shown};
use archipelago_sim::{Facts, Snapshot, story::rules::later_milestones};

use crate::{
    planner::{Move, Objective, Outlook, Planner, Search, State, Style, WORK_OF_A_SEARCH},
    solvers::Verdict,
};

const STORY: &str = "assets/data/story.ron";

pub struct Proof {
    /// Whether the ending can be reached.
    pub verdict: Verdict,
    /// Whether a single wrong choice can make the ending unreachable.
    pub has_traps: bool,
    pub problems: Problems,
}

pub fn prove(content: &Content) -> Proof {
    prove_unless_cancelled(content, &AtomicBool::new(false))
}

/// Like `prove`, but returns soon after `is_cancelled` is set. The result is then meaningless.
pub fn prove_unless_cancelled(content: &Content, is_cancelled: &AtomicBool) -> Proof {
    let mut prover = Prover {
        content,
        planner: Planner::new(content, is_cancelled),
        work_left: 2 * WORK_OF_A_SEARCH,
        has_gaps: false,
        proof: Proof {
            verdict: Verdict::Possible,
            has_traps: false,
            problems: Problems::default(),
        },
    };
    if let Some(ending) = content.story.ending() {
        prover.check_story(ending);
    }
    prover.check_puzzles();
    prover.proof
}

struct Prover<'a> {
    content: &'a Content,
    planner: Planner<'a>,
    /// The budget shared by all the searches after the first.
    work_left: usize,
    /// Whether any search after the first gave up.
    has_gaps: bool,
    proof: Proof,
}

impl<'a> Prover<'a> {
    fn check_story(&mut self, ending: GoalId) {
        let content = self.content;
        let start = State::of(&Snapshot::new_game(content, 0), content);
        let objective = Objective::Pass(ending);
        let mut story =
            self.planner
                .search(start.clone(), objective, Style::Thorough, WORK_OF_A_SEARCH);
        if story.verdict == Verdict::GaveUp {
            // A direct search gets much further on the same work, but tries no wrong choices.
            story = self
                .planner
                .search(start.clone(), objective, Style::Direct, WORK_OF_A_SEARCH);
            self.has_gaps = true;
        }
        self.proof.verdict = story.verdict;
        match story.verdict {
            Verdict::Possible => {}
            Verdict::GaveUp => {
                let cause = self.planner.why_stuck(&story);
                return self.warn(format!(
                    "the search gave up, so it isn't known whether the story can be finished; where it got furthest, {cause}"
                ));
            }
            Verdict::Impossible => {
                self.proof
                    .problems
                    .push(Problem::error(STORY, self.planner.why_stuck(&story)));
                return self.proof.problems.0.extend(self.dead_end(&story.end));
            }
        }
        let mut tried = BTreeSet::new();
        let mut winning = std::mem::take(&mut story.outlooks);
        for risk in &story.risks {
            let left = Vec::from_iter(risk.step.spent.iter().map(|&item| risk.after.count(item)));
            if tried.insert((risk.step.act, &risk.step.answers, left)) {
                self.check_risk(risk, objective, &mut winning);
            }
        }
        self.check_tasks(&start, &story.end);
        self.check_other_goals(start, story.end);
        if self.has_gaps {
            self.warn(
                "the search gave up on some side goals and wrong choices, so those are unchecked"
                    .into(),
            );
        }
    }

    fn check_risk(&mut self, risk: &Move<'a>, ending: Objective, winning: &mut Vec<Outlook>) {
        let mut search = self.search_until(winning, risk.after.clone(), ending, Style::Direct);
        match search.verdict {
            Verdict::Possible => return winning.append(&mut search.outlooks),
            Verdict::GaveUp => return,
            Verdict::Impossible => {}
        }
        search.steps.insert(0, risk.step.clone());
        let (file, act) = self.planner.describe(&risk.step);
        let cause = self.planner.why_stuck(&search);
        let warning = Problem::warning(file, format!("{act} makes the game unwinnable: {cause}"));
        let is_a_journey = risk.after.place.island != risk.step.place.island;
        let problem = self
            .dead_end(&search.end)
            .filter(|_| is_a_journey)
            .unwrap_or(warning);
        self.proof.has_traps = true;
        if !self.proof.problems.0.contains(&problem) {
            self.proof.problems.push(problem);
        }
    }

    fn check_tasks(&mut self, start: &State<'a>, end: &State<'a>) {
        let story = &self.content.story;
        // Tasks build on each other, so each search goes on from the last.
        let mut so_far = end.clone();
        for (id, _) in story.tasks.iter() {
            let done = Objective::Learn(Fact::Happened(id));
            if so_far.facts.contains(&Fact::Happened(id)) {
                continue;
            }
            let search = self.search(so_far.clone(), done, Style::Direct);
            if search.verdict == Verdict::Possible {
                so_far = search.end;
            } else if let Some(search) = self.refute(start.clone(), done) {
                let cause = self.planner.why_not(&story.events[id].when, &search);
                self.warn(format!("the task `{id}` can't be done: {cause}"));
            }
        }
    }

    /// Checks the goals after the ending, and any that the main search skipped or met only after a
    /// later milestone.
    fn check_other_goals(&mut self, start: State<'a>, mut end: State<'a>) {
        let goals = &self.content.story.goals;
        let after_the_ending = end.clone();
        if let Some((last, _)) = goals.iter().last() {
            let search = self.search(end, Objective::Pass(last), Style::Thorough);
            if search.verdict == Verdict::Impossible {
                self.warn(self.planner.why_stuck(&search));
            }
            end = search.end;
        }
        let mut so_far = start.clone();
        for (id, goal) in goals.iter() {
            if !end.facts.contains(&Fact::Met(id)) || is_met_in_its_turn(id, &end) {
                continue;
            }
            let has_late_chance = !after_the_ending.facts.contains(&Fact::Met(id))
                && self
                    .search(after_the_ending.clone(), Objective::Earn(id), Style::Direct)
                    .verdict
                    == Verdict::Possible;
            if has_late_chance {
                continue;
            }
            // Goals come in order, so each search first goes on from the last.
            let search = self.search(so_far.clone(), Objective::Earn(id), Style::Direct);
            if search.verdict == Verdict::Possible {
                so_far = search.end;
            } else if let Some(search) = self.refute(start.clone(), Objective::Earn(id)) {
                let cause = self.planner.why_stuck(&search);
                if !goal.optional {
                    // Every goal after it is late for the same reason.
                    return self.warn(format!("until after a later milestone, {cause}"));
                }
                self.warn(cause);
            }
        }
    }

    fn search(&mut self, start: State<'a>, objective: Objective, style: Style) -> Search<'a> {
        self.search_until(&[], start, objective, style)
    }

    fn search_until(
        &mut self,
        winning: &[Outlook],
        start: State<'a>,
        objective: Objective,
        style: Style,
    ) -> Search<'a> {
        let work = self.work_left.min(WORK_OF_A_SEARCH / 2);
        let search = self
            .planner
            .search_until(winning, start, objective, style, work);
        self.work_left -= work - self.planner.work_left();
        self.has_gaps |= search.verdict == Verdict::GaveUp;
        search
    }

    /// Searches for the target, and returns the search only if it proves the target unreachable.
    fn refute(&mut self, start: State<'a>, objective: Objective) -> Option<Search<'a>> {
        Some(self.search(start, objective, Style::Direct))
            .filter(|search| search.verdict == Verdict::Impossible)
    }

    fn dead_end(&self, state: &State<'a>) -> Option<Problem> {
        let first = self.content.first_level();
        let island = self.planner.stranded_on(state)?;
        Some(Problem::error(
            shown(&self.content.levels[island].file),
            format!("whoever comes here has no way back to {first}"),
        ))
    }

    fn check_puzzles(&mut self) {
        for (id, verdict) in self.planner.puzzle_verdicts() {
            let Some((island, puzzle)) = self.content.puzzle(id) else {
                continue;
            };
            let level = &self.content.levels[island];
            let file = shown(&level.file);
            let name = format!(
                "{}: the puzzle `{}`",
                level.locate(puzzle.object),
                puzzle.name
            );
            self.proof.problems.0.extend(match verdict {
                Verdict::Possible => None,
                Verdict::Impossible => {
                    Some(Problem::error(file, format!("{name} has no solution")))
                }
                Verdict::GaveUp => Some(Problem::warning(
                    file,
                    format!(
                        "{name} is too hard for the search, which gave up and takes it as solved"
                    ),
                )),
            });
        }
    }

    fn warn(&mut self, message: String) {
        self.proof.problems.push(Problem::warning(STORY, message));
    }
}

fn is_met_in_its_turn(goal: GoalId, end: &State) -> bool {
    let history = end.facts.history().iter().copied();
    let before = Facts::from(Vec::from_iter(
        history.take_while(|&fact| fact != Fact::Met(goal)),
    ));
    end.earned.contains(&goal)
        && !later_milestones(goal, end.content).any(|later| before.allow(later))
}
