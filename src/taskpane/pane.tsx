import { makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import type { Workbook } from "../hosts/workbook";
import { t } from "../language/text";
import { usePlan } from "./analyse/use-plan";
import { tabsFor } from "./tabs";
import { useStudy } from "./use-study";

const useStyles = makeStyles({
  pane: { display: "flex", flexDirection: "column", height: "100%", overflowWrap: "anywhere" },
  tabs: { flexWrap: "wrap", borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  panel: { flex: "1 1 0", minHeight: 0, ":not([hidden])": { display: "flex", flexDirection: "column" } },
});

export function Pane({ workbook }: { workbook: Workbook }): ReactNode {
  const styles = useStyles();
  const study = useStudy(workbook);
  const plan = usePlan(study);
  const tabs = tabsFor(workbook);
  const [front, setFront] = useState(0);
  // Every tab stays mounted, so that its work goes on while another is in front.
  return (
    <div
      className={styles.pane}
      onFocus={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || study.reread()}
    >
      <TabList className={styles.tabs} selectedValue={front} onTabSelect={(_, { value }) => setFront(Number(value))}>
        {tabs.map(({ name }, i) => (
          <Tab key={name} value={i}>
            {t(name)}
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ name, Content }, i) => (
        <div key={name} className={styles.panel} role="tabpanel" aria-label={t(name)} hidden={i !== front}>
          <Content workbook={workbook} study={study} plan={plan} />
        </div>
      ))}
    </div>
  );
}
