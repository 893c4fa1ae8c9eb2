#include <comprobar.h>

void centraCualquierFila() {
    std::vector<Llamada> llamadas;
    for (int cuantos : {1, 2, 3, 4, 7, 10, 13, 16})
        llamadas.push_back({"inicioDeFila(" + cifra(cuantos) + ")", 162.0 - 10 * cuantos});
    exigirLlamadas(llamadas);
}

void buscarRobot(const std::vector<Dibujo>& robots, float x, float y) {
    bool esta = false;
    for (const Dibujo& robot : robots) esta = esta || distancia({robot.x, robot.y}, {x, y}) < 0.5;
    exigir(esta, "ver un robot en (" + cifra(x) + ", " + cifra(y) + ")", "ahí no hay ninguno");
}

void formaLaFlecha() {
    auto robots = avanzar(30).sprites("robot");
    exigirCerca(robots.size(), 25, 0, "el número de robots");
    for (int fila = 0; fila < 5; fila++) {
        for (int i = fila; i < 9 - fila; i++) buscarRobot(robots, 72 + 20 * i, 48 + 12 * fila);
    }
}

int main() {
    objetivo("inicioDeFila centra cualquier fila", centraCualquierFila, 1);
    objetivo("Los robots forman una punta de flecha", formaLaFlecha, 1);
}
