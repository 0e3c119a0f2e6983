import type { Cell } from "../../src/cells/cell";
import { randomStream } from "../../src/compute/random";

const REGIONS = ["North", "South", "East", "West"];
const TOPICS = [
  ["Low price", "Discounts", "Free delivery", "Loyalty points", "Bulk offers"],
  ["Quality", "Durability", "Brand", "Design", "Warranty"],
  ["Fast delivery", "Easy returns", "Mobile app", "Opening hours", "Short queues"],
  ["Local produce", "Organic", "Less packaging", "Fair trade", "Repair service"],
];

/** Simulated ratings from 1 to 7, with a header: ID, Region, then 20 questions. Four segments each favour one topic. */
export function survey(rows = 2000, seed = 1, blankShare = 0.003): Cell[][] {
  const random = randomStream(seed);
  const noise = () => 2 * (random() + random() + random() - 1.5);
  const respondent = (i: number) => {
    const segment = Math.floor(4 * random() ** 1.3);
    const region = REGIONS[random() < 0.4 ? segment : Math.floor(4 * random())];
    const ratings = TOPICS.flatMap((questions, topic) => {
      const interest = (topic === segment ? 5.6 : 3 + 0.4 * ((topic + segment) % 3)) + 0.4 * noise();
      return questions.map(() => Math.min(7, Math.max(1, Math.round(interest + noise()))));
    });
    return [10001 + i, region, ...ratings.map((rating) => (random() < blankShare ? null : rating))];
  };
  return [["ID", "Region", ...TOPICS.flat()], ...Array.from({ length: rows }, (_, i) => respondent(i))];
}
