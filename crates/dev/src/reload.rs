//! Hot reload: watches the content's files, and applies each valid edit to the running game.

use std::{
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use archipelago_audio::check_sounds;
use archipelago_bot::proof::prove_unless_cancelled;
use archipelago_content::{
    Content, ContentSource, Files, Problem, Problems, Severity, files::FOLDERS,
};
use archipelago_session::{self as session, BrokenContent, Notice};
use archipelago_view as view;
use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// The debounce time. An editor saves in several steps, so files are read after this long
/// unchanged.
const QUIET: Duration = Duration::from_millis(30);

enum News {
    Loaded(Content),
    /// Problems found in the files, or by the background check of the content that was loaded last.
    Checked(Problems),
}

/// Watches the files of the `ContentSource` resource, and starts again whenever that changes.
pub fn plugin(app: &mut App) {
    let wake = session::waker(app);
    let start = move |source: Res<ContentSource>, content: Res<Content>, mut commands: Commands| {
        commands.remove_resource::<Edits>();
        match watch(source.clone(), content.clone(), wake.clone()) {
            Ok(edits) => commands.insert_resource(edits),
            Err(error) => warn!("edits to the content won't be noticed: {error}"),
        }
    };
    let systems = (
        start.run_if(resource_changed::<ContentSource>),
        apply.run_if(resource_exists::<Edits>),
    );
    app.add_systems(First, systems.chain());
}

#[derive(Resource)]
struct Edits {
    news: Mutex<Receiver<News>>,
    _watcher: RecommendedWatcher,
}

fn watch(
    source: ContentSource,
    content: Content,
    wake: impl Fn() + Clone + Send + 'static,
) -> notify::Result<Edits> {
    let (on_change, changes) = channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reading the files raises events too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            on_change.send(()).ok();
        }
    })?;
    let games = source
        .checkout
        .iter()
        .chain(&source.folder)
        .flat_map(|root| FOLDERS.map(|name| root.join(name)));
    for folder in games.chain(source.mods.iter().filter(|path| path.is_dir()).cloned()) {
        watcher.watch(&folder, RecursiveMode::Recursive)?;
    }
    // Watch the parent folders, since a file that is saved by renaming another over it loses its
    // watch.
    for folder in content.files.outside().filter_map(Path::parent) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    let (sender, news) = channel();
    let tell = move |news| {
        sender.send(news).ok();
        wake();
    };
    thread::spawn(move || load_after_changes(&source, content, &changes, tell));
    Ok(Edits {
        news: Mutex::new(news),
        _watcher: watcher,
    })
}

fn load_after_changes(
    source: &ContentSource,
    mut good: Content,
    changes: &Receiver<()>,
    tell: impl Fn(News) + Clone + Send + 'static,
) {
    let mut check = good.files.is_edited().then(|| {
        let tell = tell.clone();
        BackgroundCheck::start(good.clone(), move |problems| {
            tell(News::Checked(for_a_player(problems)))
        })
    });
    let mut last = Ok(good.files.clone());
    while changes.recv().is_ok() {
        while changes.recv_timeout(QUIET).is_ok() {}
        let read = Files::read(source);
        if read == last {
            continue;
        }
        drop(check.take());
        last = read.clone();
        match read
            .map_err(Problems::from)
            .and_then(|files| load(files, &good))
        {
            Ok(content) => {
                let is_new = |warning: &&Problem| !good.warnings.0.contains(warning);
                let warnings = content.warnings.0.iter().filter(is_new).cloned().collect();
                tell(News::Loaded(content.clone()));
                tell(News::Checked(Problems(warnings)));
                let tell = tell.clone();
                check = Some(BackgroundCheck::start(content.clone(), move |problems| {
                    tell(News::Checked(problems))
                }));
                good = content;
            }
            Err(problems) => tell(News::Checked(problems)),
        }
    }
}

/// Softens the startup check, since the player may not be the designer: errors become warnings on
/// screen, and warnings only go to the log.
fn for_a_player(problems: Problems) -> Problems {
    let mut shown = Problems::default();
    for problem in problems.0 {
        match problem.severity {
            Severity::Error => shown.push(Problem::warning(problem.file, problem.message)),
            Severity::Warning => warn!("{problem}"),
        }
    }
    shown
}

/// Checks the story and the sounds on a thread of its own, so that the next edit needn't wait.
/// Dropping it cancels it.
struct BackgroundCheck {
    is_cancelled: Arc<AtomicBool>,
}

impl BackgroundCheck {
    fn start(content: Content, report: impl FnOnce(Problems) + Send + 'static) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        thread::spawn(move || {
            let mut problems = prove_unless_cancelled(&content, &flag).problems;
            if !flag.load(Ordering::Relaxed) {
                problems.0.extend(check_sounds(&content.files));
            }
            if !flag.load(Ordering::Relaxed) {
                report(problems);
            }
        });
        Self { is_cancelled }
    }
}

impl Drop for BackgroundCheck {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

fn load(files: Files, good: &Content) -> Result<Content, Problems> {
    if files
        .changes_since(&good.files)
        .any(|name| name.ends_with(".wgsl"))
    {
        view::check_shaders(&files)?;
    }
    good.edited(files)
}

fn apply(world: &mut World) {
    let news: Vec<News> = world
        .resource::<Edits>()
        .news
        .lock()
        .map(|news| news.try_iter().collect())
        .unwrap_or_default();
    for news in news {
        match news {
            News::Loaded(content) => {
                world.insert_resource(BrokenContent(None));
                session::reload(world, content);
            }
            News::Checked(problems) => {
                for problem in problems.errors() {
                    error!("{problem}");
                }
                world.insert_resource(BrokenContent(
                    problems.has_errors().then(|| problems.to_string()),
                ));
                let warnings = problems
                    .0
                    .into_iter()
                    .filter(|problem| problem.severity == Severity::Warning);
                for warning in warnings {
                    session::tell(world, Notice::Warned(warning));
                }
            }
        }
    }
}
