//! Save slots. A slot is a folder of numbered saves, each a new file so that none is overwritten.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::OnceLock,
    time::SystemTime,
};

use archipelago_content::Problem;

use crate::{ContentId, Save, Unreadable, open, set_aside, write_atomically};

pub const SLOTS: usize = 3;
/// How many lasting saves a slot keeps.
const KEPT: usize = 5;
const RECENT: &str = ".recent";
const LOCK: &str = "lock";
const PICTURE: &str = "picture.png";

#[derive(Clone, Debug, PartialEq)]
pub struct SaveSlot(PathBuf);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Retention {
    /// Kept only until the next save of either kind, so that frequent saves evict no older ones.
    Recent,
    Lasting,
}

struct SaveFile {
    number: u64,
    retention: Retention,
    path: PathBuf,
}

impl SaveFile {
    fn at(path: PathBuf) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".ron")?;
        let (number, retention) = stem
            .strip_suffix(RECENT)
            .map_or((stem, Retention::Lasting), |number| {
                (number, Retention::Recent)
            });
        Some(Self {
            number: number.parse().ok()?,
            retention,
            path,
        })
    }
}

pub enum Contents {
    Empty,
    /// The newest readable save, and the paths of any damaged saves newer than it.
    Saved {
        save: Box<Save>,
        written: SystemTime,
        damaged: Vec<PathBuf>,
    },
    /// The slot has saves, but all of them are damaged.
    Damaged(Vec<PathBuf>),
    Newer(Problem),
    /// An I/O error prevented reading, so the save itself may be fine.
    IoError(Problem),
}

impl Contents {
    pub fn save(&self) -> Option<&Save> {
        if let Self::Saved { save, .. } = self {
            Some(save)
        } else {
            None
        }
    }

    pub fn damaged(&self) -> &[PathBuf] {
        if let Self::Saved { damaged, .. } | Self::Damaged(damaged) = self {
            damaged
        } else {
            &[]
        }
    }

    pub fn into_save(self, folder: &Path) -> Result<Save, Problem> {
        match self {
            Self::Saved { save, .. } => Ok(*save),
            Self::Empty | Self::Damaged(_) => Err(Problem::error(
                folder.display(),
                "it has no good save in it",
            )),
            Self::Newer(problem) | Self::IoError(problem) => Err(problem),
        }
    }
}

impl SaveSlot {
    /// One of the player's save slots, counted from 0. Each `ContentId` has its own set.
    pub fn numbered(data_dir: &Path, content: &ContentId, slot: usize) -> Self {
        match content {
            ContentId::BuiltIn => Self::within(&data_dir.join("saves"), slot),
            ContentId::Adventure(digest) => {
                Self::within(&data_dir.join(format!("saves/adventure-{digest}")), slot)
            }
            ContentId::Folder(digest) => {
                Self::within(&data_dir.join(format!("saves/content-{digest}")), slot)
            }
        }
    }

    /// The slot of this number for every content that has been played.
    pub fn all_numbered(data_dir: &Path, slot: usize) -> Vec<Self> {
        let saves = data_dir.join("saves");
        let others = names_in(&saves)
            .filter(|name| name.starts_with("content-"))
            .map(|name| saves.join(name));
        others
            .chain([saves.clone()])
            .map(|folder| Self::within(&folder, slot))
            .collect()
    }

    /// Creates a new, unused slot folder for a game started from the command line.
    pub fn new_trial(data_dir: &Path) -> Claim {
        let saves = data_dir.join("saves");
        let numbers =
            names_in(&saves).filter_map(|name| name.strip_prefix("trial-")?.parse::<u32>().ok());
        let folders = (u64::from(numbers.max().unwrap_or(0)) + 1..)
            .map(|number| saves.join(format!("trial-{number}")));
        // Any other failure is reported by the first save.
        fs::create_dir_all(&saves).ok();
        let is_new = |folder: &PathBuf| {
            !fs::create_dir(folder).is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        };
        let folder = folders
            .into_iter()
            .find(is_new)
            .expect("a folder is finite");
        Claim {
            slot: Self(folder),
            lock: OnceLock::new(),
        }
    }

    fn within(folder: &Path, slot: usize) -> Self {
        Self(folder.join(format!("slot-{}", slot + 1)))
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn picture(&self) -> PathBuf {
        self.0.join(PICTURE)
    }

    pub fn contents(&self) -> Contents {
        self.look().unwrap_or_else(Contents::IoError)
    }

    pub fn is_in_use(&self) -> bool {
        File::open(self.0.join(LOCK)).is_ok_and(|file| FileLock::take(file).is_none())
    }

    /// Locks the slot for writing. Returns `None` if another running game holds the lock. A
    /// read-only folder can still be claimed and played from.
    pub fn claim(self) -> Option<Claim> {
        let claim = Claim {
            slot: self,
            lock: OnceLock::new(),
        };
        (!claim
            .hold()
            .is_err_and(|error| error.kind() == ErrorKind::WouldBlock))
        .then_some(claim)
    }

    fn look(&self) -> Result<Contents, Problem> {
        let mut damaged = Vec::new();
        for SaveFile { path, .. } in self.saves().map_err(|error| self.problem(error))? {
            match open(&path)? {
                Ok(save) => {
                    let written = path
                        .metadata()
                        .and_then(|about| about.modified())
                        .unwrap_or(SystemTime::UNIX_EPOCH);
                    return Ok(Contents::Saved {
                        save: save.into(),
                        written,
                        damaged,
                    });
                }
                Err(Unreadable::Newer(problem)) => return Ok(Contents::Newer(problem)),
                Err(Unreadable::Damaged(_)) => damaged.push(path),
            }
        }
        Ok(if damaged.is_empty() {
            Contents::Empty
        } else {
            Contents::Damaged(damaged)
        })
    }

    /// The slot's save files, newest first.
    fn saves(&self) -> io::Result<Vec<SaveFile>> {
        let mut saves: Vec<_> = self.files()?.into_iter().filter_map(SaveFile::at).collect();
        saves.sort_by_key(|save| Reverse((save.number, save.retention)));
        Ok(saves)
    }

    fn files(&self) -> io::Result<Vec<PathBuf>> {
        match fs::read_dir(&self.0) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Vec::new())
            }
            entries => entries?.map(|entry| Ok(entry?.path())).collect(),
        }
    }

    fn problem(&self, error: io::Error) -> Problem {
        Problem::error(self.0.display(), error)
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// An exclusive file lock. The operating system releases it if the game is killed.
struct FileLock(File);

impl FileLock {
    /// Locks the file, or returns `None` if another process holds the lock.
    fn take(file: File) -> Option<Self> {
        is_ours(file.try_lock()).then(|| Self(file))
    }
}

/// Whether the lock counts as acquired. Some network and removable drives have no locks, and saving
/// there unlocked is better than not saving.
fn is_ours(locking: Result<(), TryLockError>) -> bool {
    !matches!(locking, Err(TryLockError::WouldBlock))
}

impl Drop for FileLock {
    /// Unlocks explicitly: closing isn't enough while a child process has a copy of the handle.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Exclusive write access to a slot, guarded by a lock file.
pub struct Claim {
    pub slot: SaveSlot,
    lock: OnceLock<FileLock>,
}

impl Claim {
    pub fn write(&self, save: &Save, retention: Retention) -> Result<(), Problem> {
        let saves = self.held_saves()?;
        let number = saves
            .first()
            .map_or(0, |last| last.number)
            .saturating_add(1);
        let (suffix, kept) = match retention {
            Retention::Recent => (RECENT, KEPT),
            Retention::Lasting => ("", KEPT - 1),
        };
        crate::write(&self.slot.0.join(format!("{number:06}{suffix}.ron")), save)?;
        let earlier = saves.iter().filter(|save| save.number < number);
        let (lasting, recent): (Vec<_>, Vec<_>) =
            earlier.partition(|save| save.retention == Retention::Lasting);
        // Failing to delete old saves is no error: the new one is already written.
        self.discard(recent.into_iter().chain(lasting.into_iter().skip(kept)))
            .ok();
        Ok(())
    }

    pub fn write_picture(&self, png: &[u8]) -> Result<(), Problem> {
        self.hold().map_err(|error| self.slot.problem(error))?;
        write_atomically(&self.slot.picture(), png)
    }

    pub fn delete(&self) -> Result<(), Problem> {
        let saves = self.held_saves()?;
        fs::remove_file(self.slot.picture()).ok();
        // Delete the newest last, so that an interruption doesn't roll the game back.
        self.discard(saves.iter().rev())
    }

    /// Deletes readable saves, renames damaged ones aside, and leaves those of newer formats alone.
    fn discard<'a>(&self, mut saves: impl Iterator<Item = &'a SaveFile>) -> Result<(), Problem> {
        saves.try_for_each(|SaveFile { path, .. }| match open(path)? {
            Ok(_) => fs::remove_file(path).map_err(|error| self.slot.problem(error)),
            Err(Unreadable::Damaged(_)) => set_aside(path).map(drop),
            Err(Unreadable::Newer(_)) => Ok(()),
        })
    }

    fn held_saves(&self) -> Result<Vec<SaveFile>, Problem> {
        self.hold()
            .and_then(|()| self.slot.saves())
            .map_err(|error| self.slot.problem(error))
    }

    fn hold(&self) -> io::Result<()> {
        if self.lock.get().is_some() {
            return Ok(());
        }
        fs::create_dir_all(&self.slot.0)?;
        // Windows can't lock a file that is open only for appending.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.slot.0.join(LOCK))?;
        let lock = FileLock::take(file).ok_or(ErrorKind::WouldBlock)?;
        self.lock.get_or_init(|| lock);
        // Remove the hidden temporary files that interrupted writes leave behind.
        let is_scrap = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with('.') && (name.contains(".ron.") || name.contains(".png."))
        };
        for path in self.slot.files()?.into_iter().filter(is_scrap) {
            fs::remove_file(path).ok();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_holder_keeps_a_slot_from_being_saved_to() {
        assert!(
            is_ours(Ok(())) && is_ours(Err(TryLockError::Error(ErrorKind::Unsupported.into())))
        );
        assert!(!is_ours(Err(TryLockError::WouldBlock)));
    }
}
