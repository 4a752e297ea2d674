import ByteText
import Foundation

/// A date as front matter has it, read the same way in every time zone and locale. Without an
/// offset it is in UTC.
package struct Timestamp {
    private static let months = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]

    /// Minutes east of UTC. Names in wide use for several zones, such as CST and IST, are left out.
    private static let zones: [String: Int] = [
        "z": 0, "ut": 0, "utc": 0, "gmt": 0, "est": -300, "edt": -240, "cdt": -300, "mst": -420,
        "mdt": -360, "pst": -480, "pdt": -420, "akst": -540, "akdt": -480, "hst": -600, "wet": 0,
        "west": 60,
        "cet": 60, "cest": 120, "eet": 120, "eest": 180, "msk": 180, "hkt": 480, "sgt": 480,
        "jst": 540, "kst": 540,
        "awst": 480, "acst": 570, "acdt": 630, "aest": 600, "aedt": 660, "nzst": 720, "nzdt": 780,
    ]

    private(set) var rfc3339: String
    /// A zone's name, as written, that could not be read.
    let unknownZone: String?
    /// Whether an offset or a zone was written.
    private(set) var hasZone: Bool

    /// `2015-9-26`, `2015/09/26`, `Sep 26, 2015` or `26 September 2015`, then perhaps a time and an
    /// offset or a zone's name.
    init?(_ text: String) {
        let place = text.split { $0.isWhitespace || "[]()".contains($0) }.last ?? ""
        guard let zone = Self.zone(named: place),
            var stamp = Timestamp(withoutPlace: text[..<place.startIndex])
        else {
            self.init(withoutPlace: text[...])
            return
        }
        // An offset wins over a name beside it.
        if !stamp.hasZone { stamp.move(to: zone) }
        self = stamp
    }

    private init?(withoutPlace written: Substring) {
        let text = String(written)
        let bytes = Array(text.lowercased().utf8)
        let colon = bytes.find(byte: ":", from: 0)
        let timeStart = colon.map { bytes.skippingBack(from: $0, while: \.isDigit) } ?? bytes.count
        guard let day = Self.day(Array(bytes[..<timeStart])) else { return nil }
        let clockEnd = bytes.skipping(from: timeStart) { $0.isDigit || $0 == ":" }
        // After any fraction of a second.
        var zoneStart = bytes.skipping(from: clockEnd) {
            $0.isDigit || $0.isOne(of: ".,") || $0.isBlank
        }
        let half = ["am", "pm", "a.m.", "p.m."].first {
            bytes.has($0, at: zoneStart) && !bytes[at: zoneStart + $0.utf8.count].isLetter
        }
        zoneStart += half?.utf8.count ?? 0
        let zone = bytes.trimming(zoneStart..<bytes.count)
        guard let clock = Self.clock(Array(bytes[timeStart..<clockEnd]), half: half?.first),
            let offset = Self.offset(Array(bytes[zone]))
        else { return nil }
        rfc3339 = day + "T" + clock + offset.text
        hasZone = bytes[zone].contains(where: \.isAlphanumeric)
        unknownZone = offset.isKnown ? nil : String(text.trimmed.suffix(bytes.string(zone).count))
    }

    /// The date in `2015-9-26-state.md`.
    init?(postName name: String) {
        guard name.utf8.first?.isDigit == true else { return nil }
        let fields = name.split(separator: "-")
        guard fields.count > 3, fields[..<3].allSatisfy({ Int($0) != nil }) else { return nil }
        self.init(fields[..<3].joined(separator: "-"))
    }

    /// In RFC 3339 form, but without an offset if none was written.
    var asWritten: String { hasZone ? rfc3339 : String(rfc3339.dropLast()) }

    /// The instant of a date in the form of `asWritten`. One without an offset is in `zone`.
    package static func instant(of text: String, in zone: TimeZone) -> Date? {
        guard var stamp = Timestamp(text) else { return nil }
        if !stamp.hasZone { stamp.move(to: zone) }
        return try? Date(stamp.rfc3339, strategy: .iso8601)
    }

    /// Keeps the time on the clock, and gives it the offset that the zone has then.
    private mutating func move(to zone: TimeZone) {
        guard let clock = try? Date(rfc3339, strategy: .iso8601) else { return }
        let estimate = clock - TimeInterval(zone.secondsFromGMT(for: clock))
        rfc3339 =
            rfc3339.dropLast() + Self.offset(minutesEast: zone.secondsFromGMT(for: estimate) / 60)
        hasZone = true
    }

    /// A zone such as `Asia/Tokyo` or `Singapore`, in any letter case. Foundation would guess at
    /// `CST` and `IST`.
    private static func zone(named name: Substring) -> TimeZone? {
        guard name.utf8.first?.isLetter == true,
            name.contains("/") || (name.count > 4 && name.allSatisfy(\.isLetter))
        else { return nil }
        let lowercased = name.lowercased()
        return TimeZone(identifier: String(name))
            ?? TimeZone.knownTimeZoneIdentifiers.first { $0.lowercased() == lowercased }
            .flatMap(TimeZone.init(identifier:))
    }

    private static func offset(minutesEast east: Int) -> String {
        east == 0
            ? "Z" : (east < 0 ? "-" : "+") + padded(abs(east) / 60) + ":" + padded(abs(east) % 60)
    }

    private static func day(_ text: [UInt8]) -> String? {
        var fields = numbers(in: text)
        let words = text.split { !$0.isLetter }.map {
            String(decoding: $0.prefix(3), as: UTF8.self)
        }
        if let month = words.compactMap(months.firstIndex).first, fields.count == 2 {
            fields = [max(fields[0], fields[1]), month + 1, min(fields[0], fields[1])]
        }
        guard fields.count == 3, (1000...9999).contains(fields[0]), (1...12).contains(fields[1])
        else { return nil }
        let isLeapYear = fields[0] % 4 == 0 && (fields[0] % 100 != 0 || fields[0] % 400 == 0)
        let lengths = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        guard (1...lengths[fields[1] - 1]).contains(fields[2]) else { return nil }
        return fields.map(padded).joined(separator: "-")
    }

    /// `half` is the first letter of AM or PM.
    private static func clock(_ text: [UInt8], half: Character?) -> String? {
        var clock = Array((numbers(in: text) + [0, 0, 0]).prefix(3))
        if half == "p", clock[0] < 12 { clock[0] += 12 }
        if half == "a", clock[0] == 12 { clock[0] = 0 }
        guard clock[0] < 24, clock[1] < 60, clock[2] < 60 else { return nil }
        return clock.map(padded).joined(separator: ":")
    }

    /// A number wins over a name beside it.
    private static func offset(_ text: [UInt8]) -> (text: String, isKnown: Bool)? {
        guard let sign = text.firstIndex(where: { $0.isOne(of: "+-") }),
            text[sign...].contains(where: \.isDigit)
        else {
            let name = String(decoding: text.filter(\.isLetter), as: UTF8.self)
            return (offset(minutesEast: zones[name] ?? 0), name.isEmpty || zones[name] != nil)
        }
        let digits = text[sign...].filter(\.isDigit)
        let number = numbers(in: Array(digits))[0]
        let (hours, minutes) = digits.count > 2 ? (number / 100, number % 100) : (number, 0)
        guard hours < 24, minutes < 60 else { return nil }
        return (text.string(sign..<sign + 1) + padded(hours) + ":" + padded(minutes), true)
    }

    private static func numbers(in text: [UInt8]) -> [Int] {
        text.split { !$0.isDigit }.map { Int(String(decoding: $0, as: UTF8.self)) ?? .max }
    }

    private static func padded(_ number: Int) -> String {
        (number < 10 ? "0" : "") + String(number)
    }
}
