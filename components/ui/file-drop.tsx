"use client";

import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { buttonClass } from "./button";

type FileDropProps = { onFile: (file: File) => void; className?: string; children: ReactNode };

/** An area that takes a dropped file. Put a FileButton in it for those who do not drag. */
export function FileDrop({ onFile, className, children }: FileDropProps) {
  const [over, setOver] = useState(false);
  return (
    <div
      className={clsx(className, over && "rounded-lg outline-2 outline-accent outline-dashed")}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        setOver(false);
        if (!file) return;
        event.preventDefault();
        onFile(file);
      }}
    >
      {children}
    </div>
  );
}

export function FileButton({ onFile, children }: Omit<FileDropProps, "className">) {
  return (
    <label
      className={buttonClass({
        className: "relative cursor-pointer outline-accent has-focus-visible:outline-2",
      })}
    >
      {children}
      <input
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file could not be chosen twice.
          target.value = "";
        }}
      />
    </label>
  );
}
