import Foundation

extension String {
    /// A search by bytes, cheap enough to decide for every sample whether a pass is needed at all.
    package func hasBytes(_ wanted: StaticString) -> Bool {
        var text = self
        return text.withUTF8 { bytes in
            guard let start = bytes.baseAddress else { return false }
            var offset = 0
            while let found = memchr(
                start + offset, Int32(wanted.utf8Start.pointee), bytes.count - offset)
            {
                offset = UnsafeRawPointer(found) - UnsafeRawPointer(start)
                if bytes.count - offset < wanted.utf8CodeUnitCount { return false }
                if memcmp(found, wanted.utf8Start, wanted.utf8CodeUnitCount) == 0 { return true }
                offset += 1
            }
            return false
        }
    }
}
