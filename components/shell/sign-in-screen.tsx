import { SignInForm } from "@/components/accounts/sign-in-form";
import { CardScreen } from "./card-screen";

function FirstManager() {
  return (
    <>
      <h1 className="text-xl font-semibold tracking-tight">This desk has no accounts yet</h1>
      <p className="mt-1 text-muted">Make its first manager on the server:</p>
      <pre className="mt-4 rounded-md bg-sunken p-3 font-mono text-xs whitespace-pre-wrap">
        npm run user -- add EMAIL &quot;NAME&quot;
      </pre>
      <p className="mt-4 text-muted">
        Without a project, the command is <code>quotewire user add</code>. With the embedded database, stop
        the server first and start it again after.
      </p>
    </>
  );
}

export function SignInScreen({ next, hasAccounts }: { next: string; hasAccounts: boolean }) {
  return (
    <CardScreen>
      {hasAccounts ? (
        <>
          <h1 className="mb-6 text-xl font-semibold tracking-tight">Sign in to your team’s desk</h1>
          <SignInForm next={next} />
          <p className="mt-6 border-t pt-4 text-xs text-muted">
            No account, or a forgotten password? Ask a manager.
          </p>
        </>
      ) : (
        <FirstManager />
      )}
    </CardScreen>
  );
}
