title: C++
labels: [c++, cxx, cc, hpp]
other-extensions: [h, hh, hxx]
grammar: cpp
