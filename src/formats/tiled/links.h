// The templates and tilesets that a map's objects point to, each read once, when first needed.
// A map loads without them. Links owns what it has read.
#pragma once

#include "base/watch.h"
#include "formats/tiled/xml.h"

typedef struct {
    Path path;
    XmlDocument document; // has no root if the file could not be read
} LinkedFile;

typedef struct {
    WatchList *watched; // gains each file that is tried. If NULL, no file is opened
    LinkedFile *files;
    int count, capacity;
    size_t bytes;
} Links;

// `path` as a file means it: from that file's folder, unless it is absolute.
Path links_path(const char *from_file, const char *path);

// The root of the file that `path`, written in `from`, names; or NULL.
const XmlElement *links_follow(Links *links, const XmlElement *from, const char *path);

void links_free(Links *links);
