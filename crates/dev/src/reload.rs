//! Watches the content's files, and carries the running game over to each good state of them.

use std::{
    path::Path,
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use archipelago_bot::proof::prove;
use archipelago_content::{
    Content, ContentSource, Files, Problem, Problems, Severity, files::FOLDERS,
};
use archipelago_session::{self as session, BrokenContent, Notice};
use archipelago_view as view;
use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves in several steps. The files are read once they have been quiet for this long.
const QUIET: Duration = Duration::from_millis(30);

enum News {
    Loaded(Content),
    /// What is wrong with the files, or with the story of those that were loaded last.
    Checked(Problems),
}

pub fn plugin(source: ContentSource) -> impl Plugin {
    move |app: &mut App| match watch(
        source.clone(),
        app.world().resource::<Content>().clone(),
        session::waker(app),
    ) {
        Ok(edits) => _ = app.insert_resource(edits).add_systems(First, apply),
        Err(error) => warn!("edits to the content won't be noticed: {error}"),
    }
}

#[derive(Resource)]
struct Edits {
    news: Mutex<Receiver<News>>,
    _watcher: RecommendedWatcher,
}

fn watch(
    source: ContentSource,
    content: Content,
    wake: impl Fn() + Send + 'static,
) -> notify::Result<Edits> {
    let (on_change, changes) = channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reading the files raises events too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            on_change.send(()).ok();
        }
    })?;
    for folder in source
        .folder
        .iter()
        .flat_map(|root| FOLDERS.map(|name| root.join(name)))
    {
        watcher.watch(&folder, RecursiveMode::Recursive)?;
    }
    // Folders, since a file that is saved by renaming another over it would lose its watch.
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
    tell: impl Fn(News),
) {
    if good
        .files
        .differing_from_built_in()
        .any(|name| !name.ends_with(".tiled-project"))
    {
        // As warnings, since whoever is playing may not be the designer.
        let problems = prove(&good)
            .0
            .into_iter()
            .map(|problem| Problem::warning(problem.file, problem.message));
        tell(News::Checked(Problems(problems.collect())));
    }
    let mut last = Ok(good.files.clone());
    while changes.recv().is_ok() {
        while changes.recv_timeout(QUIET).is_ok() {}
        let read = Files::read(source);
        if read == last {
            continue;
        }
        last = read.clone();
        let problems = read
            .map_err(Problems::from)
            .and_then(|files| load(files, &good))
            .map(|content| {
                tell(News::Loaded(content.clone()));
                let before = std::mem::replace(&mut good, content);
                let warnings = good
                    .warnings
                    .0
                    .iter()
                    .filter(|warning| !before.warnings.0.contains(warning));
                Problems(warnings.cloned().chain(prove(&good).0).collect())
            });
        tell(News::Checked(problems.unwrap_or_else(|problems| problems)));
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
