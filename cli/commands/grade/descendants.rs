//! What a program started outside its process group, as `timeout` and `setsid` do. Linux only.
//!
//! We adopt every orphan among our descendants. Ending our children until none is left thus ends
//! them all, and since nobody else can reap a child of ours, its number means no other process.

use std::{fs, io};

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

pub struct Descendants {
    /// Children that are not the program's: a shell leaves us its own when it runs us by `exec`.
    spared: Vec<Pid>,
}

struct Entry {
    id: Pid,
    parent: Option<Pid>,
    is_stopped: bool,
}

impl Descendants {
    /// Call it just before the program is started.
    pub fn adopt() -> Self {
        // Where this is refused, the process group is still ended.
        _ = set_child_subreaper(Some(getpid()));
        Self { spared: Self { spared: Vec::new() }.children() }
    }

    pub fn end(&self) {
        // One that we may not signal, as under `sudo`, is not waited for either.
        let end = |&child: &Pid| {
            kill_process(child, Signal::KILL).is_ok()
                && waitpid(Some(child), WaitOptions::empty()).is_ok()
        };
        while self.children().into_iter().filter(end).count() > 0 {}
    }

    /// Clears away orphans that have ended, which would otherwise fill the table of processes.
    pub fn reap(&self, program: Pid) {
        for orphan in self.children().into_iter().filter(|&child| child != program) {
            _ = waitpid(Some(orphan), WaitOptions::NOHANG);
        }
    }

    pub fn any_is_stopped(&self) -> bool {
        let (all, mut family) = (processes(), self.children());
        while let Some(id) = family.pop() {
            if all.iter().any(|entry| entry.id == id && entry.is_stopped) {
                return true;
            }
            family
                .extend(all.iter().filter(|entry| entry.parent == Some(id)).map(|entry| entry.id));
        }
        false
    }

    fn children(&self) -> Vec<Pid> {
        let ours = processes().into_iter().filter(|entry| entry.parent == Some(getpid()));
        ours.map(|entry| entry.id).filter(|id| !self.spared.contains(id)).collect()
    }
}

fn processes() -> Vec<Entry> {
    let read = |folder: io::Result<fs::DirEntry>| {
        let folder = folder.ok()?;
        let id = Pid::from_raw(folder.file_name().to_str()?.parse().ok()?)?;
        // "ID (NAME) STATE PARENT ...", where the name may hold anything.
        let stat = fs::read(folder.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
        let is_stopped = fields.next()? == "T";
        Some(Entry { id, parent: Pid::from_raw(fields.next()?.parse().ok()?), is_stopped })
    };
    fs::read_dir("/proc").into_iter().flatten().filter_map(read).collect()
}
