import Testing

@testable import SettingsLoader

struct TimestampTests {
    @Test(arguments: [
        ("9:15 PST", "09:15:00-08:00"), ("9:15:01.5 pm cest", "21:15:01+02:00"),
        ("9:15 (ACST)", "09:15:00+09:30"),
        ("9:15 UTC", "09:15:00Z"), ("9:15 GMT+2", "09:15:00+02:00"),
        ("9:15 -0500 CST", "09:15:00-05:00"),
        ("9:15 p.m.", "21:15:00Z"), ("12:15AM", "00:15:00Z"),
    ])
    func aZoneIsReadByItsName(time: String, read: String) {
        let date = Timestamp("2024-01-09 " + time)
        #expect(date?.rfc3339 == "2024-01-09T" + read && date?.unknownZone == nil)
    }

    @Test(arguments: [
        ("Jul 4, 2023 08:30 Asia/Tokyo", "2023-07-04T08:30:00+09:00"),
        ("2024-07-09 12:15 europe/amsterdam", "2024-07-09T12:15:00+02:00"),
        ("2024-03-10 03:30 America/Port-au-Prince", "2024-03-10T03:30:00-04:00"),
        ("2024-01-09 Asia/Kolkata", "2024-01-09T00:00:00+05:30"),
        ("2024-01-09 12:15 Etc/GMT+9", "2024-01-09T12:15:00-09:00"),
        ("2024-01-09T12:15:00+01:00[Asia/Tokyo]", "2024-01-09T12:15:00+01:00"),
    ])
    func aPlaceGivesTheOffsetOfThatDay(written: String, read: String) {
        #expect(Timestamp(written)?.rfc3339 == read && Timestamp(written)?.unknownZone == nil)
    }

    @Test(arguments: ["CST", "IST", "Mars/Olympus"])
    func aNameWithoutOneOffsetIsNotGuessedAt(zone: String) {
        let date = Timestamp("2024-01-09 12:15 " + zone)
        #expect(date?.rfc3339 == "2024-01-09T12:15:00Z" && date?.unknownZone == zone)
    }
}
