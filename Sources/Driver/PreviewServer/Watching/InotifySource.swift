#if os(Linux)
    import Foundation
    import Host
    import Synchronization

    /// Has Linux report changes. Folders are watched rather than files, so a save by rename is seen
    /// like any other.
    final class InotifySource: ChangeSource {
        private struct Watches {
            var scope = WatchScope()
            var folders: [Int32: String] = [:]
            var isOverrun = false
        }

        private static let events = UInt32(
            IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
                | IN_DELETE_SELF
                | IN_MOVE_SELF)
        private static let folderEvents = UInt32(
            IN_ISDIR | IN_DELETE_SELF | IN_MOVE_SELF | IN_Q_OVERFLOW)

        private let descriptor: Int32
        private let watches = Mutex(Watches())

        init?() {
            descriptor = inotify_init1(O_NONBLOCK | O_CLOEXEC)
            if descriptor < 0 { return nil }
        }

        deinit {
            close(descriptor)
        }

        var isOverrun: Bool { watches.withLock { $0.isOverrun } }

        func watch(_ scope: WatchScope) {
            watches.withLock { watches in
                watches.scope = scope
                renew(&watches)
            }
        }

        func changes(withinMilliseconds timeout: Int) -> Set<String> {
            var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
            let isQuiet = poll(&request, 1, Int32(timeout)) <= 0
            return watches.withLock { watches in
                let events = readEvents(about: watches)
                let roots = watches.scope.roots
                // Nothing reports a root that was missing and has come back.
                let hasNewRoot =
                    isQuiet
                    && Set(roots).subtracting(watches.folders.values).contains(where: isWatchable)
                guard hasNewRoot || events.contains(where: { $0.mask & Self.folderEvents != 0 })
                else { return Set(events.map(\.path)) }
                renew(&watches)
                return Set(roots)
            }
        }

        private func isWatchable(_ path: String) -> Bool {
            // One that only lacks room counts, so that `renew` finds that out.
            Disk.kind(of: path) == .folder
                && (inotify_add_watch(descriptor, path, Self.events) >= 0 || errno == ENOSPC)
        }

        private func renew(_ watches: inout Watches) {
            var folders: [Int32: String] = [:]
            var hasRoom = true
            watches.scope.walk { path, isFolder in
                guard isFolder else { return }
                let watch = inotify_add_watch(descriptor, path, Self.events)
                if watch >= 0 { folders[watch] = path } else if errno == ENOSPC { hasRoom = false }
            }
            for watch in watches.folders.keys where folders[watch] == nil {
                inotify_rm_watch(descriptor, watch)
            }
            watches.folders = folders
            watches.isOverrun = !hasRoom
        }

        /// The waiting events that matter.
        private func readEvents(about watches: Watches) -> [(path: String, mask: UInt32)] {
            withUnsafeTemporaryAllocation(byteCount: 64 << 10, alignment: 8) { buffer in
                var rest = buffer.prefix(max(0, read(descriptor, buffer.baseAddress, buffer.count)))
                var events: [(path: String, mask: UInt32)] = []
                while !rest.isEmpty {
                    let event = rest.loadUnaligned(as: inotify_event.self)
                    rest = rest.dropFirst(MemoryLayout<inotify_event>.size)
                    let name = String(
                        decoding: rest.prefix(Int(event.len)).prefix { $0 != 0 }, as: UTF8.self)
                    rest = rest.dropFirst(Int(event.len))
                    let path = watches.folders[event.wd].map { $0 + "/" + name }
                    let matters = path.map { name.isEmpty || watches.scope.includes($0) }
                    if matters ?? (event.mask & UInt32(IN_Q_OVERFLOW) != 0) {
                        events.append((path ?? "", event.mask))
                    }
                }
                return events
            }
        }
    }
#endif
