//! The exit codes.

use ninefold::Status;

/// The exit code for a usage error, an I/O error or a malformed record.
pub const TROUBLE: u8 = 2;

/// The exit code that a record with this status asks for. A run ends with the highest.
pub const fn exit_code(status: Status) -> u8 {
    match status {
        Status::Malformed | Status::Unsupported => TROUBLE,
        _ => !status.is_success() as u8,
    }
}
