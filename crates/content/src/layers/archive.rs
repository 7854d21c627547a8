//! Reads and writes a mod's zip. It is never unpacked to the disk.

use std::io::{Cursor, Read, Write};

use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Files, file_kinds::describe, files::MAX_FILE_BYTES};

pub const MAX_FILES: usize = 10_000;
/// The limit on all of a mod's files together, unpacked.
pub const MAX_BYTES: u64 = 512 << 20;

/// Each file's path and bytes.
pub fn read(bytes: Vec<u8>) -> Result<Vec<(String, Vec<u8>)>, String> {
    if !bytes.starts_with(b"PK") {
        return Err(format!(
            "expected a zip or a folder, found {}",
            describe(&bytes)
        ));
    }
    let damaged = |error: &dyn std::fmt::Display| format!("the zip can't be read: {error}");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    check_limits(
        archive.len(),
        archive
            .decompressed_size()
            .map_or(0, |size| size.try_into().unwrap_or(u64::MAX)),
    )?;

    let mut files = Vec::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let name = entry.name().replace('\\', "/");
        if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
            return Err(format!("the path `{name}` leads out of the zip"));
        }
        if !entry.is_file() {
            continue;
        }

        // The sizes that a zip states may be false.
        let mut bytes = Vec::new();
        entry
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| damaged(&error))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(format!("`{name}` is over {} MB", MAX_FILE_BYTES >> 20));
        }
        total += bytes.len() as u64;
        check_limits(files.len(), total)?;
        files.push((name, bytes));
    }
    Ok(files)
}

pub fn check_limits(files: usize, bytes: u64) -> Result<(), String> {
    if files > MAX_FILES {
        Err(format!("a mod may have at most {MAX_FILES} files"))
    } else if bytes > MAX_BYTES {
        Err(format!(
            "a mod may unpack to at most {} MB",
            MAX_BYTES >> 20
        ))
    } else {
        Ok(())
    }
}

/// The same files always give the same zip.
pub fn write(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files.iter() {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
