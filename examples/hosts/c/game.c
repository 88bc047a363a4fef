/* A game in C that keeps score with warscore's script.js, inside QuickJS. With QuickJS installed under $QJS:
 *   cc game.c -I$QJS/include/quickjs -L$QJS/lib/quickjs -lquickjs -lm -lpthread -o game
 *   ./game ../../../dist/script.js
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "quickjs.h"

enum { TICKS = 1200, LINE = 1024 };
static const char *const PLAYERS[] = {"red", "blue"};
static int army[] = {1000, 900};
static JSContext *js;

static void fail(const char *cause) {
  fprintf(stderr, "%s\n", cause);
  exit(1);
}

static JSValue checked(JSValue value) {
  if (JS_IsException(value)) fail(JS_ToCString(js, JS_GetException(js)));
  return value;
}

static void load(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) fail("Cannot open script.js.");
  fseek(file, 0, SEEK_END);
  size_t size = ftell(file);
  char *source = calloc(size + 1, 1); /* QuickJS wants a zero after it. */
  rewind(file);
  if (!source || fread(source, 1, size, file) != size) fail("Cannot read script.js.");
  JS_FreeValue(js, checked(JS_Eval(js, source, size, path, JS_EVAL_TYPE_GLOBAL)));
  free(source);
  fclose(file);
}

/* Follows a path such as "camera.at.0". The caller frees what it gets. */
static JSValue get(JSValue value, const char *path) {
  char keys[LINE];
  snprintf(keys, sizeof keys, "%s", path);
  value = JS_DupValue(js, value);
  for (char *key = strtok(keys, "."); key; key = strtok(NULL, ".")) {
    JSValue inner = checked(JS_GetPropertyStr(js, value, key));
    JS_FreeValue(js, value);
    value = inner;
  }
  return value;
}

static double number_at(JSValue value, const char *path) {
  double number;
  JSValue found = get(value, path);
  JS_ToFloat64(js, &number, found);
  JS_FreeValue(js, found);
  return number;
}

/* The text lasts until the next call. */
static const char *text_at(JSValue value, const char *path) {
  static const char *text;
  JSValue found = get(value, path);
  if (text) JS_FreeCString(js, text);
  text = JS_ToCString(js, found);
  JS_FreeValue(js, found);
  return text;
}

/* Gives the result of warscore.call, which takes a line of JSON and returns one. Any JSON library could read it. */
static JSValue call(const char *method, const char *params) {
  size_t size = strlen(params) + LINE;
  char *line = malloc(size);
  snprintf(line, size, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":{%s}}", method, params);
  JSValue request = JS_NewString(js, line), global = JS_GetGlobalObject(js), function = get(global, "warscore.call");
  JSValue answer = checked(JS_Call(js, function, JS_UNDEFINED, 1, &request));
  const char *text = text_at(answer, "");
  JSValue reply = checked(JS_ParseJSON(js, text, strlen(text), "reply")), result = get(reply, "result");
  if (JS_IsUndefined(result)) fail(text_at(reply, "error.message"));
  JSValue used[] = {request, global, function, answer, reply};
  for (size_t i = 0; i < sizeof used / sizeof *used; i++) JS_FreeValue(js, used[i]);
  free(line);
  return result;
}

/* This stands for your game. After ten seconds the armies meet, and red loses three units for each of blue's. */
static JSValue play_tick(int t) {
  char params[LINE], *end = params;
  end += sprintf(end, "\"t\":%d,\"ask\":[\"camera\"],\"events\":[", t);
  if (t >= 200 && t < 360 && t % 10 == 0) {
    int owner = t % 40 == 0;
    army[owner] -= 50;
    end += sprintf(end, "{\"t\":%d,\"type\":\"death\",\"at\":[%d,%d],\"owner\":\"%s\",\"value\":50,\"killer\":{\"player\":\"%s\"}},",
                   t, 70 + t % 3, 20 + t % 7, PLAYERS[owner], PLAYERS[!owner]);
  }
  for (int seat = 0; seat < 2 && t % 20 == 0; seat++)
    end += sprintf(end, "{\"t\":%d,\"type\":\"stats\",\"player\":\"%s\",\"values\":{\"army\":%d}},", t, PLAYERS[seat], army[seat]);
  strcpy(end - (end[-1] == ','), "]");
  return call("tick", params);
}

static void show(int t, JSValue outcome) {
  if (strcmp(text_at(outcome, "type"), "battle-ended") != 0) return;
  JSValue battle = get(outcome, "battle"), json = JS_JSONStringify(js, battle, JS_UNDEFINED, JS_UNDEFINED);
  const char *text = text_at(json, "");
  char *params = malloc(strlen(text) + LINE);
  sprintf(params, "\"battle\":%s", text);
  JSValue sentence = call("sayBattle", params);
  printf("%d %s\n", t, text_at(sentence, ""));
  free(params);
  JS_FreeValue(js, battle), JS_FreeValue(js, json), JS_FreeValue(js, sentence);
}

static void print_standing(int t, JSValue row) {
  (void)t;
  printf("%.0f. %s %.1f\n", number_at(row, "rank"), text_at(row, "player"), number_at(row, "score"));
}

static void for_each(JSValue value, const char *path, int t, void (*use)(int, JSValue)) {
  JSValue list = get(value, path);
  for (int i = 0; i < number_at(list, "length"); i++) {
    JSValue item = JS_GetPropertyUint32(js, list, i);
    use(t, item);
    JS_FreeValue(js, item);
  }
  JS_FreeValue(js, list);
}

int main(int count, char **arguments) {
  if (count != 2) fail("Give the path of script.js.");
  js = JS_NewContext(JS_NewRuntime());
  load(arguments[1]);
  JS_FreeValue(js, call("start", "\"header\":{\"warscore\":1,\"ticksPerSecond\":20,\"map\":{\"width\":96,\"height\":64},"
                                 "\"players\":[{\"id\":\"red\",\"name\":\"Ada\"},{\"id\":\"blue\",\"name\":\"Zoë\"}]}"));
  char view[LINE], shown[LINE] = "";
  clock_t started = clock();
  for (int t = 0; t < TICKS; t++) {
    JSValue tick = play_tick(t);
    for_each(tick, "outcomes", t, show);
    int x = number_at(tick, "camera.at.0"), y = number_at(tick, "camera.at.1");
    snprintf(view, sizeof view, "camera at %d, %d \"%s\"", x, y, text_at(tick, "camera.caption"));
    if (strcmp(view, shown) != 0) printf("%d %s\n", t, strcpy(shown, view));
    JS_FreeValue(js, tick);
  }
  fprintf(stderr, "%.0f microseconds a tick\n", 1e6 * (clock() - started) / CLOCKS_PER_SEC / TICKS);

  JSValue last = call("tick", "\"ask\":[\"standings\"]");
  for_each(last, "standings", TICKS, print_standing);
  JS_FreeValue(js, last);
  return 0;
}
