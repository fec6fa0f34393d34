const MESSAGES = {
  'few-markers': 'fewer than three markers can be seen; use those from `tumtris kit`, and show three or more whole',
  blur: 'the picture is too blurred; hold the camera still, move closer or add light, and take it again',
  unlinked: 'it shares fewer than two markers with the other pictures; take one that shows markers of both',
  moved: 'the markers do not fit together; lay the paper flat, use each marker once and move none between pictures',
  'too-many': 'there are too many pictures of one drawing; finish it, or start again with fewer',
  'no-ink': 'no drawing was found between the markers; draw with a thick, dark pen',
};

export type SketchProblem = keyof typeof MESSAGES;

export class SketchError extends Error {
  readonly problem: SketchProblem;

  constructor(problem: SketchProblem, message: string = MESSAGES[problem]) {
    super(message);
    this.problem = problem;
  }
}
