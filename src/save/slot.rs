//! A slot is a folder of numbered saves. Each save is a new file, so that none is ever written over.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::OnceLock,
    time::SystemTime,
};

use super::{Save, Unreadable, open, set_aside, write_atomically};
use crate::content::Problem;

pub const SLOTS: usize = 3;
/// How many good saves a slot keeps.
const KEPT: usize = 5;
const LOCK: &str = "lock";
const PICTURE: &str = "picture.png";

#[derive(Clone, Debug)]
pub struct SaveSlot(PathBuf);

pub enum Contents {
    Empty,
    /// The last good save, and the damaged ones that came after it.
    Saved {
        save: Box<Save>,
        written: SystemTime,
        damaged: Vec<PathBuf>,
    },
    /// It has saves, and none of them is good.
    Damaged(Vec<PathBuf>),
    Newer(Problem),
    /// The disk wouldn't give it up, which says nothing about the save.
    OutOfReach(Problem),
}

impl Contents {
    pub fn save(&self) -> Option<&Save> {
        if let Self::Saved { save, .. } = self { Some(save) } else { None }
    }

    pub fn damaged(&self) -> &[PathBuf] {
        if let Self::Saved { damaged, .. } | Self::Damaged(damaged) = self { damaged } else { &[] }
    }

    pub fn into_save(self, folder: &Path) -> Result<Save, Problem> {
        match self {
            Self::Saved { save, .. } => Ok(*save),
            Self::Empty | Self::Damaged(_) => {
                Err(Problem::error(folder.display(), "it has no good save in it"))
            }
            Self::Newer(problem) | Self::OutOfReach(problem) => Err(problem),
        }
    }
}

impl SaveSlot {
    /// One of the player's, from 0.
    pub fn numbered(data_dir: &Path, slot: usize) -> Self {
        Self(data_dir.join(format!("saves/slot-{}", slot + 1)))
    }

    /// For games started from the command line, so that trying a map never touches a player's progress.
    pub fn trial(data_dir: &Path, number: usize) -> Self {
        Self(data_dir.join(format!("saves/trial-{}", number + 1)))
    }

    pub(super) fn at(folder: &Path) -> Self {
        Self(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn picture(&self) -> PathBuf {
        self.0.join(PICTURE)
    }

    pub fn contents(&self) -> Contents {
        self.look().unwrap_or_else(Contents::OutOfReach)
    }

    pub fn is_in_use(&self) -> bool {
        File::open(self.0.join(LOCK))
            .is_ok_and(|file| matches!(Lock::take(file), Err(TryLockError::WouldBlock)))
    }

    /// None while another running game has it. A folder that can't be written to can still be played from.
    pub fn claim(self) -> Option<Claim> {
        let claim = Claim { slot: self, lock: OnceLock::new() };
        (!claim.hold().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)).then_some(claim)
    }

    fn look(&self) -> Result<Contents, Problem> {
        let mut damaged = Vec::new();
        for (_, path) in self.saves().map_err(|error| self.problem(error))? {
            match open(&path)? {
                Ok(save) => {
                    let written =
                        path.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
                    return Ok(Contents::Saved { save: save.into(), written, damaged });
                }
                Err(Unreadable::Newer(problem)) => return Ok(Contents::Newer(problem)),
                Err(Unreadable::Damaged(_)) => damaged.push(path),
            }
        }
        Ok(if damaged.is_empty() { Contents::Empty } else { Contents::Damaged(damaged) })
    }

    /// From the newest.
    fn saves(&self) -> io::Result<Vec<(u64, PathBuf)>> {
        let number = |path: &Path| path.file_name()?.to_str()?.strip_suffix(".ron")?.parse().ok();
        let mut saves: Vec<_> =
            self.files()?.into_iter().filter_map(|path| Some((number(&path)?, path))).collect();
        saves.sort_by(|a, b| b.cmp(a));
        Ok(saves)
    }

    fn files(&self) -> io::Result<Vec<PathBuf>> {
        match fs::read_dir(&self.0) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(Vec::new())
            }
            entries => entries?.map(|entry| Ok(entry?.path())).collect(),
        }
    }

    fn problem(&self, error: io::Error) -> Problem {
        Problem::error(self.0.display(), error)
    }
}

/// The system lets go of it if the game is killed.
struct Lock(File);

impl Lock {
    fn take(file: File) -> Result<Self, TryLockError> {
        file.try_lock().map(|()| Self(file))
    }
}

impl Drop for Lock {
    /// Closing the file isn't enough while a child process has a copy of it.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// The sole right to change a slot.
pub struct Claim {
    pub slot: SaveSlot,
    lock: OnceLock<Lock>,
}

impl Claim {
    pub fn write(&self, save: &Save) -> Result<(), Problem> {
        let saves = self.held_saves()?;
        let number = saves.first().map_or(0, |&(last, _)| last).saturating_add(1);
        super::write(&self.slot.0.join(format!("{number:06}.ron")), save)?;
        // The new save is safe whatever becomes of the old ones.
        self.discard(saves.get(KEPT - 1..).unwrap_or_default()).ok();
        Ok(())
    }

    pub fn write_picture(&self, png: &[u8]) -> Result<(), Problem> {
        self.hold().map_err(|error| self.slot.problem(error))?;
        write_atomically(&self.slot.picture(), png)
    }

    pub fn delete(&self) -> Result<(), Problem> {
        let mut saves = self.held_saves()?;
        // The newest goes last, so that an interruption doesn't turn the game back.
        saves.reverse();
        fs::remove_file(self.slot.picture()).ok();
        self.discard(&saves)
    }

    /// Only what this version can read is ever deleted.
    fn discard(&self, saves: &[(u64, PathBuf)]) -> Result<(), Problem> {
        saves.iter().try_for_each(|(_, path)| match open(path)? {
            Ok(_) => fs::remove_file(path).map_err(|error| self.slot.problem(error)),
            Err(Unreadable::Damaged(_)) => set_aside(path).map(drop),
            Err(Unreadable::Newer(_)) => Ok(()),
        })
    }

    fn held_saves(&self) -> Result<Vec<(u64, PathBuf)>, Problem> {
        self.hold().and_then(|()| self.slot.saves()).map_err(|error| self.slot.problem(error))
    }

    fn hold(&self) -> io::Result<()> {
        if self.lock.get().is_some() {
            return Ok(());
        }
        fs::create_dir_all(&self.slot.0)?;
        let lock = Lock::take(File::options().append(true).create(true).open(self.slot.0.join(LOCK))?)?;
        self.lock.get_or_init(|| lock);
        // A write that was cut short leaves a hidden file.
        let is_scrap = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with('.') && (name.contains(".ron.") || name.contains(".png."))
        };
        self.slot.files()?.into_iter().filter(is_scrap).for_each(|path| _ = fs::remove_file(path));
        Ok(())
    }
}
