import { SetupScreen } from "@/components/simulators/setup/setup-screen";

export const metadata = { title: "Set up your business" };

export default function SetupPage() {
  return <SetupScreen />;
}
