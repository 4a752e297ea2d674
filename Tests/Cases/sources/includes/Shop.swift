struct Cart {
    func total() -> Int { 1 }
}

struct Till {}

extension Till {
    func total() -> Int { 2 }
}
