function indented(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    // A long body was cut short, and is no longer JSON.
    return json;
  }
}

export function Payload({ title, json }: { title: string; json: string }) {
  return (
    <figure className="min-w-0 only:col-span-full">
      <figcaption className="mb-1.5 text-xs font-medium">{title}</figcaption>
      <pre
        role="group"
        aria-label={title}
        tabIndex={0}
        className="max-h-80 overflow-auto font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap text-muted"
      >
        {indented(json)}
      </pre>
    </figure>
  );
}
