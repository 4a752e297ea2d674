protocol Readers {
    func reader(named name: String) -> Reader
    func save(_ reader: Reader)
}

protocol Receipts {
    func issue(to reader: Reader, for title: String)
}

struct BorrowBook {
    let readers: any Readers
    let receipts: any Receipts

    func run(_ title: String, for name: String) throws {
        var reader = readers.reader(named: name)
        try reader.borrow(title)
        readers.save(reader)
        receipts.issue(to: reader, for: title)
    }
}
