tools:
- name: "fs_list"
  description: "Lists the entries of a directory."
  also:
  - ["listFolder", "Show what a folder holds"]
  - ["dir.read", "Directory listing"]
  arguments:
    path: {type: "string", description: "Directory, absolute or relative.", default: ".", also: ["directory", "folder"], values: ["/var/log", "~/Pictures", "C:\\Users\\kim\\Desktop", "src/utils"]}
    show_hidden: {type: "boolean", description: "Include dotfiles.", default: false, also: ["all"]}
    sort: {type: "string", enum: ["name", "size", "modified"], also: ["order_by"]}
  requests:
  - "what's in [~/Downloads](path)"
  - "ls [/etc/nginx](path) [with dotfiles](show_hidden=true)"
  - "Disk's nearly full. List [D:\\Videos](path), [biggest first](sort=size)."
  - "show the files here"
  - "contents of the [invoices](path) folder [alphabetically](sort=name)"
  - "[recently changed on top](sort=modified), [no hidden stuff](show_hidden=false), list [./build](path)"
  - "go through [C:/Projects/atlas/tests](path) and tell me which files are there"
  near_misses:
  - "how much RAM is free"
  - "change the permissions on that folder"
- name: "fs_move"
  description: "Moves or renames a file; the original is gone afterwards."
  also:
  - ["renameFile", "Give a file a new name or place"]
  - ["file.relocate", "Move a path"]
  arguments:
    src: {type: "string", description: "Existing path.", required: true, also: ["source", "old_path"], values: ["draft.txt", "/tmp/out.csv"]}
    dst: {type: "string", description: "New path.", required: true, also: ["destination", "new_path"], values: ["archive/", "final_v2.txt"]}
    overwrite: {type: "boolean", description: "Replace an existing target.", default: false, also: ["force"]}
  requests:
  - "move [report.pdf](src) to [~/Documents/2024](dst)"
  - "rename [IMG_0042.jpg](src) as [passport.jpg](dst)"
  - "[/srv/app/config.new](src) should become [/srv/app/config.yml](dst), [clobber the old one](overwrite=true)"
  - "Into [Trip Photos](dst) goes [beach.png](src), I don't want it left on the desktop."
  - "mv [a.log](src) [logs/a.log](dst)"
  - "I need to rename [notes.md](src)"
  - "the file's called [Copy of Copy of plan.xlsx](src), make it just [plan.xlsx](dst)"
  near_misses:
  - "don't move report.pdf anywhere"
- name: "fs_copy"
  description: "Copies a file or folder and keeps the original."
  also:
  - ["duplicateFile", "Make a copy"]
  - ["file.clone", "Copy a path elsewhere"]
  arguments:
    src: {type: "string", description: "What to copy.", required: true, also: ["from_path"], values: ["thesis.docx", "/opt/data"]}
    dst: {type: "string", description: "Where the copy goes.", required: true, also: ["to_path"], values: ["/mnt/usb", "thesis_backup.docx"]}
    recursive: {type: "boolean", description: "Include subfolders.", also: ["deep"]}
  requests:
  - "copy [budget.xlsx](src) to [E:\\backup](dst)"
  - "Before I break something, duplicate [.env](src) as [.env.bak](dst)."
  - "cp [assets](src) [dist/assets](dst) [with all subfolders](recursive=true)"
  - "put a copy in [/home/lee/shared](dst) of [slides.key](src)"
  - "make a copy of [main.py](src)"
  - "clone the folder [~/site](src) over to [/var/www](dst), [top level only](recursive=false)"
  near_misses:
  - "make twenty photocopies of the agenda"
- name: "fs_delete"
  description: "Deletes files. They go to the bin unless permanent is true."
  also:
  - ["removeFiles", "Get rid of files"]
  - ["file.trash", "Erase paths"]
  arguments:
    paths: {type: "array", items: {type: "string"}, description: "Files to delete.", required: true, also: ["files", "targets"], values: ["old.zip", "/tmp/cache.db", "Untitled 3.txt"]}
    permanent: {type: "boolean", description: "Skip the bin.", default: false, also: ["skip_trash"]}
  requests:
  - "delete [setup.exe](paths)"
  - "bin [a.tmp](paths), [b.tmp](paths) and [debug.log](paths)"
  - "[~/scans/id_card.png](paths) is sensitive, wipe it [for good](permanent=true)."
  - "remove [draft1.doc](paths) but keep draft2.doc"
  - "get rid of some files"
  - "rm [core.1182](paths), [I might want it back though](permanent=false)"
  - "we're done with [/tmp/export_2024-03-01.csv](paths), erase it"
  near_misses:
  - "restore the file I deleted yesterday"
  - "who deleted setup.exe"
  - "empty the recycle bin"
- name: "fs_grep"
  description: "Searches inside files for a string."
  also:
  - ["findInFiles", "Which files contain some text"]
  - ["content.search", "Look for a pattern in file contents"]
  arguments:
    pattern: {type: "string", description: "Text or regular expression.", required: true, also: ["needle", "search_for"], values: ["TODO", "connection refused", "^import os"]}
    directory: {type: "string", description: "Where to search.", also: ["root"], values: ["lib/", "/var/log/app"]}
    extension: {type: "string", description: "Only files of this type, e.g. 'py'.", also: ["file_type"], values: ["js", ".txt"]}
    ignore_case: {type: "boolean", description: "Match regardless of case.", also: ["case_insensitive"]}
  requests:
  - "grep for [FIXME](pattern) in [src](directory)"
  - "Which [.md](extension) files mention \"[release checklist](pattern)\"?"
  - "Somewhere under [~/letters](directory) I wrote [notice period](pattern). Find it, [capitals or not](ignore_case=true)."
  - "search [yaml](extension) files in [/etc](directory) for [max_connections](pattern), [case sensitive](ignore_case=false)"
  - "look inside my files for something"
  - "where does [getUserById](pattern) appear"
  near_misses:
  - "replace foo with bar everywhere"
- name: "fs_write"
  description: "Writes text to a file."
  also:
  - ["saveText", "Put content in a file"]
  - ["file.put", "Create or append to a text file"]
  arguments:
    path: {type: "string", description: "File to write.", required: true, also: ["filename"], values: ["todo.txt", "/tmp/flag"]}
    content: {type: "string", description: "Text to write.", required: true, also: ["data", "text"], values: ["buy stamps", "DEBUG=false", "hello world"]}
    mode: {type: "string", enum: ["overwrite", "append"], default: "overwrite", also: ["write_mode"]}
  requests:
  - "write [hello there](content) to [greeting.txt](path)"
  - "[tack](mode=append) [node_modules/](content) onto the end of [.gitignore](path)"
  - "Create [~/ideas.md](path) containing \"[a podcast about bridges](content)\""
  - "[replace everything](mode=overwrite) in [VERSION](path) with [2.4.1](content)"
  - "in [log.txt](path) [add a line](mode=append) saying [delete the backups on Monday](content)"
  - "save some text into [scratch.txt](path)"
  near_misses:
  - "encrypt greeting.txt"
- name: "fs_archive"
  description: "Packs a folder into a compressed archive."
  also:
  - ["zipFolder", "Compress a directory"]
  - ["archive.create", "Make a zip or tarball"]
  arguments:
    folder: {type: "string", description: "Folder to pack.", required: true, also: ["input_dir"], values: ["photos", "/srv/exports"]}
    output: {type: "string", description: "Name of the archive.", also: ["archive_name"], values: ["bundle", "may-backup"]}
    format: {type: "string", enum: ["zip", "tar.gz", "7z"], default: "zip", also: ["type"]}
    level: {type: "integer", description: "Compression from 0 to 9.", also: ["compression"]}
  requests:
  - "[zip](format=zip) up [Tax 2023](folder)"
  - "make a [tarball](format=tar.gz) of [/var/www](folder) called [site-backup](output)"
  - "It's too big to email, compress [~/portfolio](folder) at level [9](level)."
  - "[7-zip](format=7z) [logs](folder), level [3](level), name it [old_logs](output)"
  - "pack a folder for me"
  - "archive [client_files](folder) as [handover](output)"
  near_misses:
  - "unzip holiday.zip"
