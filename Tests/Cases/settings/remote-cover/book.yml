cover: https://example.org/c.png //~ setting-ignored severity=warning
