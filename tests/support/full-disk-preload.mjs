// Where no small file system can be made: while the file FULL_DISK_MARK exists, Node finds its disks full.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const isFull = () => fs.existsSync(process.env.FULL_DISK_MARK ?? "");
const { writeSync } = fs;
const { statfs } = fs.promises;

Object.assign(fs, {
  writeSync(file, ...what) {
    if (file > 2 && isFull()) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    return Reflect.apply(writeSync, fs, [file, ...what]);
  },
});
Object.assign(fs.promises, {
  statfs: async (path) => Object.assign(await statfs(path), isFull() && { bfree: 0, bavail: 0 }),
});
syncBuiltinESMExports();
