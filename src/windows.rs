//! The few calls to Windows that no crate makes for us.
#![expect(unsafe_code, reason = "the system's own functions")]

use windows_sys::Win32::System::Console::{GetConsoleProcessList, SetConsoleTitleW};
use windows_sys::Win32::System::LibraryLoader::{
    LOAD_LIBRARY_SEARCH_APPLICATION_DIR, LOAD_LIBRARY_SEARCH_SYSTEM32, SetDefaultDllDirectories,
};

/// Tolk asks for libraries by their bare names, which would also be looked for in the current
/// folder and along the path. Returns whether that is now prevented.
#[cfg_attr(not(feature = "speech"), expect(dead_code, reason = "only Tolk loads any"))]
pub fn load_only_our_libraries() -> bool {
    let folders = LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32;
    // SAFETY: it takes only flags.
    unsafe { SetDefaultDllDirectories(folders) != 0 }
}

/// Whether no shell shares the console, as after a double click, so that it closes when we end.
pub fn has_own_window() -> bool {
    let mut process = 0;
    // SAFETY: there is room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut process, 1) == 1 }
}

pub fn set_title(title: &str) {
    let title: Vec<u16> = title.encode_utf16().chain([0]).collect();
    // SAFETY: the text ends with a zero, and outlives the call.
    unsafe { SetConsoleTitleW(title.as_ptr()) };
}
