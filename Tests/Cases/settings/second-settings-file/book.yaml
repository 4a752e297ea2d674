title: A //~ setting-ignored
