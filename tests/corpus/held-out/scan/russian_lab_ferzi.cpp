// Лабораторная работа №4. Задача о ферзях
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int** doska;
int razmer;
vector<vector<string> > otvet;

bool proverka(int a, int b)
{
	for (int i = 1; i <= a; ++i)
	{
		if (doska[a - i][b]) return false;
		if (b - i >= 0 && doska[a - i][b - i]) return false;
		if (b + i < razmer && doska[a - i][b + i]) return false;
	}
	return true;
}

void zapis()
{
	vector<string> v(razmer);
	for (int a = 0; a < razmer; ++a)
		for (int b = 0; b < razmer; ++b)
			v[a] += (doska[a][b] ? "Q" : ".");
	otvet.push_back(v);
}

void postavit(int a) // a - номер очередной строки
{
	for (int i = 0; i < razmer; ++i)
		if (proverka(a, i))
		{
			doska[a][i] = 1;
			if (a == razmer - 1) zapis();
			else postavit(a + 1);
			doska[a][i] = 0;
		}
}

vector<vector<string> > solveNQueens(int n)
{
	razmer = n;
	otvet.clear();
	doska = new int*[n];
	for (int i = 0; i < n; i++) doska[i] = new int[n]();
	postavit(0);
	for (int i = 0; i < n; i++) delete[] doska[i];
	delete[] doska;
	return otvet;
}
