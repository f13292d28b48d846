// The part of ECharts that the report calls. The library itself comes from its WebJar.
interface EChart {
  setOption(option: object): void;
  resize(): void;
}

declare const echarts: {
  init(box: HTMLElement, theme: null, options: { renderer: "svg" }): EChart;
  getInstanceByDom(box: Element): EChart | undefined;
  dispose(box: HTMLElement): void;
};
