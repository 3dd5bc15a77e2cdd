/* How the C runner reads a request and writes the fields of an answer. */
#pragma once

#include <espalier.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 64, LONGEST = 16384 };

static const char* words[ROOM];
static int wordCount;

static bool readRequest(void)
{
    static char line[LONGEST];
    if (!fgets(line, sizeof line, stdin))
        return false;
    wordCount = 0, words[1] = "";
    for (const char* word = strtok(line, "\t\n"); word && wordCount < ROOM; word = strtok(NULL, "\t\n"))
        words[wordCount++] = word;
    return true;
}

static bool is(const char* request)
{
    return strcmp(words[0], request) == 0;
}

static int at(int position)
{
    return atoi(words[position]);
}

static void putText(const char* text)
{
    printf("%s\x1f", text ? text : "-1");
}

static void putNumbers(const double* numbers, int count)
{
    for (int index = 0; index < count; ++index)
        printf("%.17g\x1f", numbers[index]);
}

#define PUT(...) putNumbers((const double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void putInts(const int* numbers, int count)
{
    for (int index = 0; index < count; ++index)
        PUT(numbers[index]);
}

static void refuse(const char* reason)
{
    putText("refused");
    putText(reason);
}

static EspalierPack readFile(const char* path)
{
    FILE* file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        abort();
    const size_t size = ftell(file);
    void* bytes = malloc(size + 1);
    if (!bytes || fseek(file, 0, SEEK_SET) != 0 || fread(bytes, 1, size, file) != size)
        abort();
    fclose(file);
    return (EspalierPack){path, bytes, size};
}
