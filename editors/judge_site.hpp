// What an editor is to assume before a solution: all that a judge site puts there.
#include <bits/stdc++.h>

using namespace std;
